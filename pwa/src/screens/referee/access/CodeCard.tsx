import type { JSX } from "preact";
import { useOnce } from "../../../app/hooks";
import { record } from "../../../app/phone";
import { joinLink } from "../../../app/route";
import type { Grant } from "../../../exchange/codes";
import { groupedCode, liveCodes, newCode } from "../../../exchange/codes";
import type { Ledger } from "../../../store/ledger";
import { onDemand } from "../../../ui/frame/onDemand";
import { Confirm } from "../../../ui/widgets/Confirm";
import { CopyButton } from "../../../ui/widgets/CopyButton";
import { words } from "../../../words/words";
import { refereeWords } from "../words";

const QrCode = onDemand(async () => (await import("../../../ui/widgets/QrCode")).QrCode);

function CodeAndLink({ code }: { code: string }): JSX.Element {
  const link = joinLink(code);

  return (
    <div class="stack code-and-link">
      <output aria-label={refereeWords.code}>{groupedCode(code)}</output>
      <QrCode text={link} label={refereeWords.qrCode(groupedCode(code))} />
      <small>
        {link.match(/[^/]+\/*/g)?.map((part) => (
          <span key={part}>{part}</span>
        ))}
      </small>
      <CopyButton text={link} label={refereeWords.copyLink} done={refereeWords.linkCopied} />
    </div>
  );
}

/** A character's code or, with `grants`, one of the game's: to read, scan, send or replace. */
export function CodeCard({ ledger, grants }: { ledger: Ledger; grants?: Grant }): JSX.Element {
  const once = useOnce();
  const [title, use] = refereeWords.codes[grants ?? "character"];
  const [live, ...others] = liveCodes(ledger.changes, grants).reverse();
  const mint = () => once(() => record(ledger, newCode(ledger.changes, grants)));
  const shown = live && (
    <div key={live.id} class="stack">
      <CodeAndLink code={live.data.code} />
      {ledger.unsent.includes(live.id) && <p class="note">{refereeWords.unsentCode}</p>}
      {others.map(({ id, data }) => (
        <small key={id}>{words.labelled(refereeWords.alsoLive, groupedCode(data.code))}</small>
      ))}
      <Confirm
        label={refereeWords.replace}
        warning={refereeWords.replaceWarning}
        action={refereeWords.replaceForGood}
        onConfirm={mint}
      />
    </div>
  );
  return (
    <section class="card stack" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <small>{use}</small>
      </div>
      {shown && grants === "referee" ? (
        // The invitation is shown to players on this same screen.
        <details>
          <summary>{refereeWords.showCode}</summary>
          {shown}
        </details>
      ) : (
        (shown ?? (
          <button type="button" onClick={mint}>
            {refereeWords.mint}
          </button>
        ))
      )}
    </section>
  );
}
