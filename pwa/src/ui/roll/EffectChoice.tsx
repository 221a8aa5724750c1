import type { JSX } from "preact";
import type { NamedEffect } from "../../rules/changes";
import { rollWords } from "../../words/roll/words";
import { Choice } from "../widgets/Choice";

interface Props {
  named: NamedEffect[];
  effect: NamedEffect | undefined;
  /** With the empty id for the ordinary danger. */
  onChange(id: string): void;
}

/** The ordinary danger or one of the game's named effects, if it has any. */
export function EffectChoice({ named, effect, onChange }: Props): JSX.Element | null {
  if (!named.length) return null;
  return (
    <div class="stack play">
      <Choice
        label={rollWords.effect}
        options={["", ...named.map(({ id }) => id)]}
        value={effect?.id ?? ""}
        onChange={onChange}
        text={(id) => named.find((each) => each.id === id)?.name ?? rollWords.ordinary}
      />
      {effect?.description && <p class="note prose">{effect.description}</p>}
    </div>
  );
}
