import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SendFile } from "./SendFile";
import { handoverWords } from "./words";

/** A code as a text to copy or a file to send, for a phone with no camera. */
export function AsText({ text, name }: { text: string; name?: string }): JSX.Element {
  const [copied, setCopied] = useState(false);
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => setCopied(true),
      () => {},
    );
  return (
    <details>
      <summary>{[name, handoverWords.noCamera].filter(Boolean).join(" · ")}</summary>
      <div class="stack">
        <label>
          {handoverWords.text}
          <textarea readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <div class="grid">
          {navigator.clipboard && (
            <button type="button" onClick={copy}>
              {copied ? handoverWords.copied : handoverWords.copy}
            </button>
          )}
          <SendFile name="besace" text={text} />
        </div>
      </div>
    </details>
  );
}
