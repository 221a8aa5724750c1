import type { JSX } from "preact";
import { dotted } from "../../words/lists";
import { CopyButton } from "../widgets/CopyButton";
import { SendFile } from "./SendFile";
import { handoverWords } from "./words";

/** A code as a text to copy or a file to send, for a phone with no camera. */
export function AsText({ text, name }: { text: string; name?: string }): JSX.Element {
  return (
    <details>
      <summary>{dotted(name, handoverWords.noCamera)}</summary>
      <div class="stack">
        <label>
          {handoverWords.text}
          <textarea readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <div class="grid">
          <CopyButton text={text} label={handoverWords.copy} done={handoverWords.copied} />
          <SendFile name="besace" text={text} />
        </div>
      </div>
    </details>
  );
}
