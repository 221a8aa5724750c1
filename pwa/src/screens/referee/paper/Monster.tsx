import type { JSX } from "preact";
import { loadGame } from "../../../app/character";
import { useStored } from "../../../app/hooks";
import { MAX_BYTES, toFrames } from "../../../exchange/handover/frames";
import { monsterCode } from "../../../exchange/monsters";
import { Code } from "../../../ui/handover/Frames";
import type { Member } from "../roster/members";
import { Cards } from "./Cards";
import { paperWords } from "./words";

/** An NPC as a code for the crew to scan, and as a card to print. */
export function Monster({ member }: { member: Member }): JSX.Element | null {
  const codes = useStored(async (tx) => {
    const [{ changes }, game] = await Promise.all([tx.ledger(member), loadGame(tx, member.join)]);
    const still = monsterCode(changes, game, true);
    const whole = monsterCode(changes, game, false)?.payload ?? "";
    return still && { still, shown: whole.length > MAX_BYTES ? still.payload : whole };
  }, member.character);
  if (!codes) return null;
  const { still, shown } = codes;
  return (
    <Cards members={[member]} monster={toFrames(still.payload)[0]}>
      <div class="stack no-print">
        <Code payload={shown} hint={paperWords.aboutMonster} />
        {still.cut && <p class="note">{paperWords.cut(member.name)}</p>}
        {still.leftOut.length > 0 && (
          <p class="note">{paperWords.leftOut(still.leftOut.join(", "))}</p>
        )}
      </div>
    </Cards>
  );
}
