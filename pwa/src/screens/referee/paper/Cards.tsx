import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadCharacter, type Play, playOf } from "../../../app/character";
import { useOnce, useStored } from "../../../app/hooks";
import { save } from "../../../app/phone";
import { liveCode, newCode } from "../../../exchange/codes";
import type { Transaction } from "../../../store/transaction";
import { Choice } from "../../../ui/widgets/Choice";
import { LAPTOP } from "../laptop";
import { characterAddress, type Member } from "../roster/members";
import { refereeWords } from "../words";
import { Card } from "./Card";
import { PrintBar } from "./PrintBar";
import { paperWords } from "./words";

async function mintMissing(tx: Transaction, members: Member[]): Promise<void> {
  for await (const member of tx.inTurn(members)) {
    const { changes } = await tx.ledger(member);
    if (!liveCode(changes)) await tx.record(member, newCode(changes));
  }
}

/** The cards laid out and printed at once. Each takes up to 6 MB, and a phone kills a large tab. */
const LOT = LAPTOP.matches ? 200 : 24;

/** The sizes of print that a card may take, in points. */
const POINTS = [8, 7.5, 7, 6.5, 6];

/**
 * Fonts differ between machines, so each card takes the largest size at which it fits as drawn here.
 * One that never fits takes the room of two. Gives the characters of those.
 */
function fitCards(deck: HTMLElement): (string | undefined)[] {
  const all = [...deck.children] as HTMLElement[];
  const overflowing = (cards: HTMLElement[], points: number) => {
    for (const card of cards) card.style.setProperty("--points", `${points}`);
    return cards.filter((card) => card.scrollHeight > card.clientHeight);
  };
  deck.classList.add("measuring");
  for (const card of all) card.classList.remove("double");
  // The smallest size first, so that a long card is laid out once.
  const doubles = overflowing(all, Math.min(...POINTS));
  let cards = all.filter((card) => !doubles.includes(card));
  for (const points of POINTS) cards = overflowing(cards, points);
  for (const card of doubles) card.classList.add("double");
  deck.classList.remove("measuring");
  return doubles.map((card) => card.dataset.character);
}

interface Props {
  members: Member[];
  /** For a monster's card: its still code, and what comes above the card. */
  monster?: string | undefined;
  children?: ComponentChildren;
}

export function Cards({ members: asked, monster, children }: Props): JSX.Element {
  const once = useOnce();
  const starts = [...asked.keys()].filter((index) => index % LOT === 0);
  const [chosen, choose] = useState(0);
  const first = starts.includes(chosen) ? chosen : 0;
  const members = asked.slice(first, first + LOT);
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
        title={monster ? refereeWords.monster : paperWords.count(asked.length)}
        ready={!!cards?.length}
        linkless={!!monster}
        back={monster && members[0] && characterAddress(members[0])}
      />
      {children ?? <p class="soft no-print">{paperWords.aboutCards}</p>}
      {starts.length > 1 && (
        <div class="no-print">
          <Choice
            label={paperWords.inLots}
            options={starts.map(String)}
            value={`${first}`}
            onChange={(start) => choose(+start)}
            text={(start) => `${+start + 1}–${Math.min(+start + LOT, asked.length)}`}
          />
        </div>
      )}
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
    const times: number[] = [];
    for await (const member of tx.inTurn(members)) {
      const imported = (await tx.ledger(member)).changes.filter(
        ({ device, kind }) => device === "roster-import" && kind !== "import",
      );
      times.push(imported.reduce((latest, { at }) => Math.max(latest, at), 0));
    }
    const last = Math.max(1, ...times);
    return members.filter((_, index) => times[index] === last);
  }, members.map(({ character }) => character).join());
  return <Cards members={touched ?? []} />;
}
