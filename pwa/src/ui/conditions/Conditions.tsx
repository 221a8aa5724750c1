import type { JSX } from "preact";
import type { Play } from "../../app/character";
import { byUrgency } from "../../rules/urgency";
import { words } from "../../words/words";
import { Effects } from "../abilities/Effects";
import { ConditionCard } from "./ConditionCard";
import { DeathVerdict } from "./DeathVerdict";
import { GameStop } from "./GameStop";

/** A sheet's conditions: those of life and death, or the others and its effects. */
export function Conditions({ play, lethal }: { play: Play; lethal: boolean }): JSX.Element {
  return (
    <>
      {lethal && play.sheet.status === "dead" && (
        <section class="card harm stack">
          <h2>{words.status.dead}</h2>
          <DeathVerdict play={play} />
        </section>
      )}
      {!lethal && <Effects play={play} effects={play.sheet.effects} />}
      {byUrgency(play.sheet.conditions)
        .filter((condition) => condition.lethal === lethal)
        .map((condition) => (
          <ConditionCard key={condition.id} play={play} condition={condition} />
        ))}
      {lethal && <GameStop play={play} />}
    </>
  );
}
