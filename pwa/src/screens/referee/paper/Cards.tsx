import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadCharacter, type Play, playOf } from "../../../app/character";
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

/** The sizes of print that a card may take, in points. */
const POINTS = [8, 7.5, 7, 6.5, 6];

/**
 * Fonts differ between machines, so each card takes the largest size at which it fits as drawn here.
 * One that never fits takes the room of two. Gives the characters of those.
 */
function fitCards(deck: HTMLElement): (string | undefined)[] {
  let cards = [...deck.children] as HTMLElement[];
  deck.classList.add("measuring");
  for (const card of cards) card.classList.remove("double");
  for (const points of POINTS) {
    for (const card of cards) card.style.setProperty("--points", `${points}`);
    cards = cards.filter((card) => card.scrollHeight > card.clientHeight);
  }
  for (const card of cards) card.classList.add("double");
  deck.classList.remove("measuring");
  return cards.map((card) => card.dataset.character);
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
  const [doubles, setDoubles] = useState(new Set<string | undefined>());
  useLayoutEffect(() => {
    if (deck.current) setDoubles(new Set(fitCards(deck.current)));
  }, [cards]);
  // Last, so that they leave no hole among the others.
  const rank = ({ play }: { play: Play }) => +doubles.has(play.character);
  const ordered = [...(cards ?? [])].sort((one, other) => rank(one) - rank(other));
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
      <div class={monster ? "paper cards monster" : "paper cards"} ref={deck}>
        {ordered.map((card) => (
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
