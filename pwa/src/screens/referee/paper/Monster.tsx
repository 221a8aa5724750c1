import type { JSX } from "preact";
import { useStored } from "../../../app/hooks";
import { type MonsterCode, monsterCode } from "../../../exchange/monsters";
import type { Change } from "../../../rules/changes";
import type { Game } from "../../../rules/game";
import { Frames } from "../../../ui/handover/Frames";
import type { Member } from "../roster/members";
import { Cards } from "./Cards";
import { paperWords } from "./words";

/** Null past what moving codes can carry. */
function whole(changes: Change[], game: Game): MonsterCode | null {
  try {
    return monsterCode(changes, game, false);
  } catch {
    return null;
  }
}

/** An NPC as a code for the crew to scan, and as a card to print. */
export function Monster({ member, game }: { member: Member; game: Game }): JSX.Element | null {
  const codes = useStored(async (tx) => {
    const { changes } = await tx.ledger(member);
    const still = monsterCode(changes, game, true);
    return still && { still, frames: (whole(changes, game) ?? still).frames };
  }, member.character);
  if (!codes) return null;
  const { still, frames } = codes;
  const count = frames.length;
  return (
    <Cards members={[member]} monster={still.frames[0]}>
      <div class="stack no-print">
        <p>{paperWords.aboutMonster}</p>
        <Frames
          key={count}
          count={count}
          frame={(tick) => frames[tick % count] ?? ""}
          caption={(tick) => `${(tick % count) + 1}/${count}`}
        />
        {still.cut && <p class="note">{paperWords.cut(member.name)}</p>}
        {still.leftOut.length > 0 && (
          <p class="note">{paperWords.leftOut(still.leftOut.join(", "))}</p>
        )}
      </div>
    </Cards>
  );
}
