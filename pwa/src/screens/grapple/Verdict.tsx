import type { JSX } from "preact";
import type { Grapple } from "../../rules/grapple";
import { keysOf, tables } from "../../rules/tables";
import { conditionWords } from "../../words/conditions/words";
import { grappleWords } from "../../words/grapple/words";

interface Props {
  result: Grapple;
  defender: number;
}

export function Verdict({ result, defender }: Props): JSX.Element {
  const { success, margin, attack, push_steps } = result;
  const { hands } = tables.grapple;
  return (
    <div class={success ? "card good outcome" : "card outcome"}>
      <div class="row">
        <div class="grow">
          <h2>{success ? grappleWords.wins : margin ? grappleWords.resists : grappleWords.tie}</h2>
          <p>{grappleWords.against(attack, defender, Math.abs(margin))}</p>
        </div>
        <a class="button quiet" href="#/rules/grapple">
          {conditionWords.seeRule}
        </a>
      </div>
      {success ? (
        <ul class="list" aria-label={grappleWords.choose}>
          {keysOf(hands).map((action) => (
            <li key={action}>
              <b>
                {grappleWords.actions[action]}
                {action === "push" && ` · ${grappleWords.steps(push_steps)}`}
              </b>{" "}
              <span class="badge">{grappleWords.hands(hands[action])}</span>
              {action !== "push" && <p class="soft">{grappleWords.does[action]}</p>}
            </li>
          ))}
        </ul>
      ) : (
        margin < 0 && <p class="soft">{grappleWords.onlyResists}</p>
      )}
    </div>
  );
}
