import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Play } from "../../app/character";
import { type Condition, hasKilled } from "../../rules/conditions";
import { byUrgency } from "../../rules/urgency";
import { conditionName } from "../../words/conditionName";
import { rollWords } from "../../words/roll/words";
import { words } from "../../words/words";
import { Effect } from "../abilities/Effects";
import { Icon } from "../widgets/Icon";
import { ConditionCard } from "./ConditionCard";
import { Death } from "./Death";
import { GameStop } from "./GameStop";
import { Slot } from "./Slot";

/** The open conditions and effects, and those that ended on screen, in the order first shown. */
function useShown({ sheet }: Play): Condition[] {
  const ids = useRef(new Set<string>()).current;
  const open = [...byUrgency(sheet.conditions), ...sheet.effects];
  for (const { id } of open) ids.add(id);
  return [...ids].flatMap(
    (id) => open.find((c) => c.id === id) ?? sheet.past.find((c) => c.id === id) ?? [],
  );
}

function Result({ condition }: { condition: Condition }): JSX.Element {
  const { ended } = condition;
  return (
    <div class={`card row result ${ended}`} role="status">
      <Icon name={ended === "fatal" ? "notice" : "check"} />
      <p>
        <b>{conditionName(condition)}</b> <span>{ended && rollWords.endings[ended]}</span>
      </p>
    </div>
  );
}

/** The top of the scene: life and death, `children`, the effects, then the other conditions. */
export function Conditions(props: { play: Play; children?: ComponentChildren }): JSX.Element {
  const { play, children } = props;
  const { sheet, now } = play;
  const shown = useShown(play);
  const lethal = shown.filter((c) => c.lethal);
  const stoppable = lethal.find((c) => !c.ended && !hasKilled(c, now));
  const slot = (c: Condition) => {
    const isEffect = !c.danger && !c.lethal;
    const phase = [c.ended, hasKilled(c, now), c.late_cure, c.steps, c.length?.unit].join();
    return (
      <Slot key={c.id} phase={phase} over={!!c.ended}>
        {c.ended ? (
          <Result condition={c} />
        ) : isEffect ? (
          <Effect play={play} condition={c} />
        ) : (
          <ConditionCard play={play} condition={c}>
            {c === stoppable && <GameStop play={play} />}
          </ConditionCard>
        )}
      </Slot>
    );
  };
  return (
    <>
      {sheet.status === "dead" ? <Death play={play} /> : lethal.map(slot)}
      {!stoppable && <GameStop play={play} />}
      {sheet.status !== "dead" && !sheet.pools.hp.current && (
        <section class="card harm">
          <h2>{words.status.unconscious}</h2>
          {words.unconscious}
        </section>
      )}
      {children}
      {shown.filter((c) => !c.lethal && !c.danger).map(slot)}
      {shown.filter((c) => !c.lethal && c.danger).map(slot)}
    </>
  );
}
