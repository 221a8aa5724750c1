import type { JSX } from "preact";
import { save } from "../../app/phone";
import type { Game } from "../../rules/game";
import type { Ledger } from "../../store/ledger";
import { words } from "../../words/words";
import { type Definition, nextPosition, opening, storeEditing } from "./definitions";
import { editorWords } from "./words";

/** The order of the counters, and of the categories, each of which stands where its first entry does. */
export function Order({ ledger, game }: { ledger: Ledger; game: Game }): JSX.Element | null {
  const { entries, counters } = game.grimoire;
  const firsts = new Map<string, Definition>();
  for (const entry of entries)
    if (entry.category && !firsts.has(entry.category)) firsts.set(entry.category, entry);
  const lists = [
    { family: "counter" as const, all: counters as Definition[] },
    { family: "entry" as const, all: [...firsts.values()] },
  ].filter(({ all }) => all.length > 1);
  if (!lists.length) return null;
  const raise = ({ family, all }: (typeof lists)[number], index: number) =>
    save(async (tx) => {
      let last = -1;
      const places = all.map(({ position = nextPosition(game) }) => {
        last = Math.max(last + 1, position);
        return last;
      });
      for (const [at, each] of all.entries()) {
        const position = places[at === index ? at - 1 : at === index - 1 ? index : at] ?? 0;
        if (position !== each.position)
          await storeEditing(tx, ledger, opening(ledger, family, { ...each, position }), false);
      }
    });
  return (
    <details>
      <summary>{editorWords.order}</summary>
      {lists.map((list) => (
        <ol key={list.family} class="list order">
          {list.all.map(({ id, name, category = name }, index) => (
            <li key={id} class="row">
              <span class="grow">{category}</span>
              <button
                type="button"
                aria-label={words.labelled(editorWords.up, category)}
                disabled={!index}
                onClick={() => raise(list, index)}
              >
                ↑
              </button>
            </li>
          ))}
        </ol>
      ))}
    </details>
  );
}
