import "../../ui/roll/roll.css";
import type { JSX } from "preact";
import { consequence, type Exposure, odds } from "../../rules/resistances";
import type { Outcome } from "../../rules/tables";
import { conditionWords } from "../../words/conditions/words";
import { gist } from "../../words/roll/gist";
import { rollWords } from "../../words/roll/words";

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
              {conditionWords.outcomes[outcome]} <small>· {gist(exposure, outcome)}</small>
            </span>{" "}
            <b>{rollWords.percent(Math.round((100 * ways) / total))}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
