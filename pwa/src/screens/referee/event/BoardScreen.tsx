import type { JSX } from "preact";
import { useNow, useStored } from "../../../app/hooks";
import { keysOf } from "../../../rules/tables";
import type { Join } from "../../../store/join";
import { BARE } from "../../../store/ledger";
import type { Transaction } from "../../../store/transaction";
import { Title } from "../../../ui/widgets/Title";
import { ago, DAY, HOUR } from "../../../words/time";
import { words } from "../../../words/words";
import type { RefereeProps } from "../props";
import type { Member } from "../roster/members";
import { membersOf } from "../roster/members";
import { refereeWords } from "../words";
import { AfflictionList } from "./AfflictionList";
import { afflictions } from "./afflictions";
import { eventWords } from "./words";

/** Stays in sight while the list scrolls: a cure may be waiting on a phone with no signal. */
export function NewsAge({ join, now }: { join: Join; now: number }): JSX.Element {
  return (
    <p class="note news-age">
      <b>{join.lastSync ? words.synced(ago(join.lastSync, now)) : words.neverSynced}.</b>{" "}
      {eventWords.mayBeStale}
    </p>
  );
}

const loadSheetless = async (tx: Transaction) => membersOf([await tx.folded(BARE)]);

/** NPCs with no sheet. Nobody confirms their deaths, so they leave the board by themselves. */
function sheetless(bare: Member[], now: number): Member[] {
  return bare.map((member) => ({
    ...member,
    name: eventWords.npc,
    conditions: member.conditions.filter((c) => now < (c.deadline ?? c.start + DAY) + HOUR),
  }));
}

/** `#/referee/board`: who is dying, enchanted or cursed. */
export function BoardScreen({ join, roster }: RefereeProps): JSX.Element {
  const now = useNow(1000);
  const bare = useStored(loadSheetless);
  const everyone = [...roster, ...sheetless(bare ?? [], now)];
  const stages = keysOf(eventWords.stages)
    .map((stage) => ({ title: eventWords.stages[stage], all: afflictions(everyone, stage, now) }))
    .filter(({ all }) => all.length);
  return (
    <>
      <Title text={refereeWords.sections.board} />
      <div class="stack">
        <NewsAge join={join} now={now} />
        {stages.map(({ title, all }) => (
          <section key={title} class="stack" aria-label={title}>
            <h2 class="rubric">
              {title} ({all.length})
            </h2>
            <AfflictionList all={all} now={now} />
          </section>
        ))}
        {!stages.length && <p class="card">{eventWords.quiet}</p>}
      </div>
    </>
  );
}
