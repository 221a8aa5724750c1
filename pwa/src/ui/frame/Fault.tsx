// What the app says when it has gone wrong.
import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { type LoadedCharacter, whyNoSheet } from "../../app/character";
import type { Problem } from "../../app/phone";
import { detailsOf } from "../../store/summary";
import { words } from "../../words/words";
import { CopyButton } from "../widgets/CopyButton";

/** What a developer needs. It holds nothing of the game or of its players. */
function Details({ details }: { details: string }): JSX.Element {
  const report = `Besace ${APP_VERSION}\n${navigator.userAgent}\n${details}`;

  return (
    <details>
      <summary>{words.details}</summary>
      <div class="stack">
        <textarea readOnly rows={6} aria-label={words.details} value={report} />
        <CopyButton text={report} label={words.copyDetails} done={words.detailsCopied} />
      </div>
    </details>
  );
}

/** With `onClose`, it floats over a screen that still works. */
export function Fault({ text, details, onClose }: Problem & { onClose?(): void }): JSX.Element {
  return (
    <div class={`card harm stack${onClose ? " alert" : ""}`} role="alert">
      <p>{text}</p>
      {details && <Details details={details} />}
      <button type="button" onClick={onClose ?? (() => location.reload())}>
        {onClose ? words.close : words.reload}
      </button>
    </div>
  );
}

/** A fault in what it holds leaves the rest of the app working. */
export function Guard({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary((fault) => reportError(fault));
  return error ? <Fault text={words.screenFailed} details={detailsOf(error)} /> : children;
}

export const NoSheet = ({ loaded }: { loaded: LoadedCharacter }): JSX.Element =>
  loaded.fault ? (
    <Fault text={whyNoSheet(loaded)} details={loaded.fault} />
  ) : (
    <p class="card">{whyNoSheet(loaded)}</p>
  );
