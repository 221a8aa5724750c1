import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useOnce, useStored } from "../../../app/hooks";
import { save } from "../../../app/phone";
import { now } from "../../../app/time";
import { liveCode, newCode } from "../../../exchange/codes";
import type { Game } from "../../../rules/game";
import { fold } from "../../../rules/sheet";
import type { Transaction } from "../../../store/transaction";
import type { Member } from "../roster/members";
import { Card } from "./Card";
import { PrintBar } from "./PrintBar";
import { paperWords } from "./words";

async function mintMissing(tx: Transaction, members: Member[]): Promise<void> {
  for (const member of members) {
    const { changes } = await tx.ledger(member);
    if (!liveCode(changes)) await tx.record(member, newCode(changes));
  }
}

/** Fonts differ between machines, so the print's size follows the tallest card as drawn here. */
function fitToPage(deck: HTMLElement | null): void {
  if (!deck?.children.length) return;
  const em = Number.parseFloat(getComputedStyle(deck).fontSize);
  const tallest = Math.max(...Array.from(deck.children, (card) => card.clientHeight));
  deck.style.setProperty("--tallest", `${tallest / em + 0.5}`);
}

export function Cards({ members, game }: { members: Member[]; game: Game }): JSX.Element {
  const once = useOnce();
  const cards = useStored(
    async (tx) =>
      (await Promise.all(members.map((member) => tx.ledger(member)))).flatMap(({ changes }) => {
        const sheet = fold(changes, game.settings, now());
        return sheet ? [{ sheet, code: liveCode(changes) }] : [];
      }),
    // The roster and the settings are read a moment after the write that changed them.
    JSON.stringify([members.map(({ character }) => character), game.settings]),
  );
  const deck = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => fitToPage(deck.current), [cards]);
  const missing = cards?.filter(({ code }) => !code).length;
  return (
    <>
      <PrintBar title={paperWords.count(members.length)} ready={!!cards?.length} />
      <p class="soft no-print">{paperWords.aboutCards}</p>
      {!!missing && (
        <button
          type="button"
          class="harm no-print"
          onClick={() => once(() => save((tx) => mintMissing(tx, members)))}
        >
          {paperWords.mintCodes(missing)}
        </button>
      )}
      <div class="paper cards" ref={deck}>
        {cards?.map((card) => (
          <Card key={card.sheet.id} game={game} {...card} />
        ))}
      </div>
    </>
  );
}

/** All the changes of one import bear the same time. */
export function ImportedCards({ members, game }: { members: Member[]; game: Game }): JSX.Element {
  const touched = useStored(async (tx) => {
    const times = (await Promise.all(members.map((member) => tx.ledger(member)))).map(
      ({ changes }) =>
        changes
          .filter(({ device, kind }) => device === "roster-import" && kind !== "import")
          .reduce((latest, { at }) => Math.max(latest, at), 0),
    );
    const last = Math.max(1, ...times);
    return members.filter((_, index) => times[index] === last);
  }, members.map(({ character }) => character).join());
  return <Cards members={touched ?? []} game={game} />;
}
