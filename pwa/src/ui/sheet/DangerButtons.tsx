import type { JSX } from "preact";
import { DANGERS, type Danger } from "../../rules/tables";
import { words } from "../../words/words";
import { Icon } from "../widgets/Icon";

interface Props {
  scores?: Record<Danger, number> | undefined;
  disabled?: boolean;
  onPick(danger: Danger): void;
}

/** The four dangers, each the first tap of a roll. */
export function DangerButtons({ scores, disabled, onPick }: Props): JSX.Element {
  return (
    <div class="grid dangers play">
      {DANGERS.map((danger) => (
        <button key={danger} type="button" disabled={disabled} onClick={() => onPick(danger)}>
          <Icon name={danger} />
          <span>{words.fields[danger]}</span> {scores && <b class="figure">{scores[danger]}</b>}
        </button>
      ))}
    </div>
  );
}
