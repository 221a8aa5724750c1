import "./roll.css";
import type { JSX } from "preact";
import { consequence, type Exposure, odds } from "../rules/resistances";
import { type Outcome, tables } from "../rules/tables";
import { lengthText } from "../words/time";
import { words } from "../words/words";
import { rollWords } from "./words";

/** What an outcome would do, in a few words. */
export function gist(exposure: Omit<Exposure, "score">, outcome: Outcome): string {
  const { holds, countdown_die, duration_factor } = tables.effects[exposure.danger][outcome];
  if (!holds) return rollWords.noEffect;
  const { lethal, length } = consequence(exposure, outcome, 1);
  if (exposure.effect?.length && length) {
    return lethal ? `${rollWords.death}, ${lengthText(length)}` : lengthText(length);
  }
  if (lethal) return countdown_die ? rollWords.deathIn(countdown_die) : rollWords.death;
  return duration_factor ? words.factor(duration_factor) : rollWords.holds;
}

export function Odds(props: { exposure: Exposure; criticals: boolean }): JSX.Element {
  const { exposure, criticals } = props;
  const all = odds(exposure.score, criticals).filter(([, ways]) => ways);
  const total = all.reduce((sum, [, ways]) => sum + ways, 0);
  const tone = (outcome: Outcome) =>
    `share ${outcome}${consequence(exposure, outcome, 1).lethal ? " lethal" : ""}`;
  return (
    <section class="card stack odds" aria-label={rollWords.odds}>
      <p>{rollWords.rule(exposure.score)}</p>
      <div class="bar">
        {all.map(([outcome, ways]) => (
          <i key={outcome} class={tone(outcome)} style={{ flexGrow: ways }} />
        ))}
      </div>
      <ul>
        {all.map(([outcome, ways]) => (
          <li key={outcome}>
            <i class={tone(outcome)} />
            <span>
              {words.outcomes[outcome]} <small>· {gist(exposure, outcome)}</small>
            </span>{" "}
            <b>{rollWords.percent(Math.round((100 * ways) / total))}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
