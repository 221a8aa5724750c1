import type { JSX } from "preact";
import { priceOf, using } from "../../app/abilities";
import type { Play } from "../../app/character";
import { discharging, wardsAgainst } from "../../app/effects";
import type { Danger } from "../../rules/tables";
import type { Prepared } from "../../store/ledger";
import { costText } from "../../words/grimoire/entryText";
import { dotted } from "../../words/lists";
import { rollWords } from "../../words/roll/words";

interface Props {
  play: Play;
  danger: Danger;
  onWard(drafts: Prepared[]): void;
}

/** What spares the roll: a protection that already holds, or the entries that can be used. */
export function Wards({ play, danger, onWard }: Props): JSX.Element | JSX.Element[] {
  const { holding, usable } = wardsAgainst(play, danger);
  const button = (name: string, hint: string, drafts: () => Prepared[]) => (
    <button
      key={name}
      type="button"
      class={holding ? "play tall primary" : "play tall"}
      onClick={() => onWard(drafts())}
    >
      {name} <small>{hint}</small>
    </button>
  );
  const price = (costs: { of: string; amount: number }[]) =>
    dotted(rollWords.noRollNeeded, costText({ costs }, play.sheet.counters));
  if (!holding)
    return usable.map((entry) =>
      button(entry.name, price(priceOf(entry)), () => using(play, entry, { against: danger })),
    );
  const { id: entry, name, effect } = holding;
  return button(name, price(effect ? [{ of: "charges", amount: 1 }] : []), () => [
    { kind: "use", data: { entry, name, against: danger } },
    ...(effect ? discharging(play, effect) : []),
  ]);
}
