import type { JSX } from "preact";
import type { Grapple } from "../../rules/grapple";
import { keysOf, tables } from "../../rules/tables";
import { Icon } from "../../ui/widgets/Icon";
import { conditionWords } from "../../words/conditions/words";
import { grappleWords } from "../../words/grapple/words";

interface Props {
  result: Grapple;
  defender: number;
}

const EMBLEMS = {
  push: "M3 12h12m-5-6 6 6-6 6M20 4v16",
  snatch:
    "M7 13V6a1.5 1.5 0 0 1 3 0v5-7a1.5 1.5 0 0 1 3 0v7-6a1.5 1.5 0 0 1 3 0v7-4a1.5 1.5 0 0 1 3 0v7c0 8-10 8-13 2l-3-5c1-2 3-1 4 1z",
  restrain: "M10 8H7a4 4 0 0 0 0 8h3m4-8h3a4 4 0 0 1 0 8h-3M8 12h8",
};

/** The same words, with their numbers as figures. */
const withFigures = (text: string) =>
  text.split(/(\d+)/).map((part, n) =>
    n % 2 ? (
      <b key={n} class="figure">
        {part}
      </b>
    ) : (
      part
    ),
  );

export function Verdict({ result, defender }: Props): JSX.Element {
  const { success, margin, attack, push_steps } = result;
  const { hands } = tables.grapple;
  return (
    <div class="card outcome">
      <div class={success ? "row call" : "row"}>
        <div class="grow">
          <h2>{success ? grappleWords.wins : margin ? grappleWords.resists : grappleWords.tie}</h2>
          <p>{withFigures(grappleWords.against(attack, defender, Math.abs(margin)))}</p>
        </div>
        <a class="button quiet" href="#/rules/grapple">
          {conditionWords.seeRule}
        </a>
      </div>
      {success ? (
        <ul class="list" aria-label={grappleWords.choose}>
          {keysOf(hands).map((action) => (
            <li key={action}>
              <Icon path={EMBLEMS[action]} />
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
