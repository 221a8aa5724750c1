import type { JSX } from "preact";
import { grapple, poolCap } from "../../rules/grapple";
import { keysOf, type Settings, type Target, tables } from "../../rules/tables";
import { conditionWords } from "../../words/conditions/words";
import { grappleWords } from "../../words/grapple/words";

interface Props {
  attackers: (number | undefined)[];
  defender: number | undefined;
  target: Target;
  settings: Settings;
}

export function Verdict({ attackers, defender, target, settings }: Props): JSX.Element {
  const known = attackers.filter((value) => value !== undefined);
  const result = grapple(
    attackers.map((value) => value ?? 0),
    defender ?? 0,
    target,
    settings,
  );
  if (!result) return <p class="card harm">{grappleWords.tooMany(poolCap(target, settings))}</p>;
  if (defender === undefined || known.length < attackers.length) {
    return <p class="soft">{grappleWords.prompt}</p>;
  }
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
