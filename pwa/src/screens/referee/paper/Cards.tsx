import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { loadCharacter, playOf } from "../../../app/character";
import { useOnce, useStored } from "../../../app/hooks";
import { save } from "../../../app/phone";
import { liveCode, newCode } from "../../../exchange/codes";
import type { Transaction } from "../../../store/transaction";
import { characterAddress, type Member } from "../roster/members";
import { refereeWords } from "../words";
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

interface Props {
  members: Member[];
  /** For a monster's card: its still code, and what comes above the card. */
  monster?: string | undefined;
  children?: ComponentChildren;
}

export function Cards({ members, monster, children }: Props): JSX.Element {
  const once = useOnce();
  const cards = useStored(
    async (tx) => {
      const all = await Promise.all(members.map((member) => loadCharacter(tx, member)));
      return all
        .flatMap((loaded) => playOf(loaded) ?? [])
        .map((play) => ({ play, code: liveCode(play.ledger.changes) }));
    },
    // The roster is read a moment after the write that changed it.
    members.map(({ character }) => character).join(),
  );
  const deck = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => fitToPage(deck.current), [cards]);
  const missing = !monster && cards?.filter(({ code }) => !code).length;
  return (
    <>
      <PrintBar
        title={monster ? refereeWords.monster : paperWords.count(members.length)}
        ready={!!cards?.length}
        linkless={!!monster}
        back={monster && members[0] && characterAddress(members[0])}
      />
      {children ?? <p class="soft no-print">{paperWords.aboutCards}</p>}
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
          <Card key={card.play.character} monster={monster} {...card} />
        ))}
      </div>
    </>
  );
}

/** All the changes of one import bear the same time. */
export function ImportedCards({ members }: Props): JSX.Element {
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
  return <Cards members={touched ?? []} />;
}
