import type { JSX } from "preact";
import { cardOf, openCard } from "../../app/cards";
import { loadCharacter } from "../../app/character";
import { useStored } from "../../app/hooks";
import { phone } from "../../app/phone";
import { goInstead } from "../../app/route";
import type { Transaction } from "../../store/transaction";
import { joinWords } from "../../words/sync/words";
import { words } from "../../words/words";

async function roles(tx: Transaction): Promise<string> {
  const names = (await tx.joins()).map(async ({ id, character }) =>
    character ? (await loadCharacter(tx, { join: id, character })).sheet?.name : words.tabs.referee,
  );
  return [...new Set(await Promise.all(names))].filter(Boolean).join(", ");
}

/** A camera opens any card that it sees, so a phone that is already in play does not just join. */
export function AskFirst({ code, onAdd }: { code: string; onAdd(): void }): JSX.Element | null {
  const found = useStored((tx) => Promise.all([roles(tx), cardOf(tx, code)]));
  if (!found) return null;
  const [names, card] = found;
  return (
    <div class="stack play">
      <section class="card stack">
        <h2>{joinWords.alreadyHere(names || words.tabs.sheet)}</h2>
        <p>{joinWords.addCode}</p>
      </section>
      {card && (
        <button type="button" class="primary" onClick={() => openCard(card)}>
          {joinWords.cardOf(card.sheet?.name ?? "")}
        </button>
      )}
      <button type="button" onClick={onAdd}>
        {joinWords.add}
      </button>
      <button type="button" onClick={() => goInstead(phone.refereeing ? "/referee" : "/sheet")}>
        {words.close}
      </button>
    </div>
  );
}
