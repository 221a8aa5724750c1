import type { JSX } from "preact";
import type { Play } from "../../../app/character";
import { useOnce } from "../../../app/hooks";
import { useUnsaved } from "../../../app/unsaved";
import type { Fields } from "../../../rules/changes";
import { derive } from "../../../rules/characteristics";
import { CHARACTERISTICS, DANGERS, DERIVED, keysOf, SCORES, VALUES } from "../../../rules/tables";
import { fieldsOf } from "../../../ui/builder/fields";
import { builderWords } from "../../../ui/builder/words";
import { Stepper } from "../../../ui/widgets/Stepper";
import { Title } from "../../../ui/widgets/Title";
import { words } from "../../../words/words";
import { characterAddress } from "../roster/members";
import { refereeWords } from "../words";
import { useEdit } from "./SheetForms";

type Numeric = Exclude<keyof Fields, "name" | "player" | "group" | "type">;

const BONUSES = DERIVED.map((name) => `${name}_bonus` as const);

/** `#/referee/character/<id>/advance`: the numbers alone, with what follows from them. */
export function AdvanceSheet({ play }: { play: Play }): JSX.Element {
  const { before, store, reasonField } = useEdit(play);
  const [chosen, choose] = useUnsaved<Partial<Fields>>(play, "advance");
  const once = useOnce();
  const after = { ...fieldsOf(before), ...chosen };
  const [had, has] = [derive(before, play.game.settings), derive(after, play.game.settings)];
  const line = (label: string, from: unknown, to: unknown) =>
    from === to ? [] : [words.labelled(label, `${from} → ${to}`)];
  const labels = { ...words.pools, grapple: words.tabs.grapple };
  const lines = [
    ...keysOf(words.fields).flatMap((name) => line(words.fields[name], before[name], after[name])),
    ...DERIVED.flatMap((name) => line(labels[name], had[name], has[name])),
  ];
  const steppers = (names: Numeric[], range: number[]) =>
    names.map((name) => (
      <Stepper
        key={name}
        label={words.fields[name]}
        value={after[name]}
        min={Math.min(...range)}
        max={Math.max(...range)}
        onChange={(value) => choose({ ...chosen, [name]: value })}
      />
    ));
  return (
    <div class="stack one-column">
      <Title
        text={words.labelled(refereeWords.advance, before.name)}
        back={characterAddress(play)}
      />
      <div class="card stack">{steppers(CHARACTERISTICS, VALUES)}</div>
      <details>
        <summary>{words.resistances}</summary>
        <div class="card stack">{steppers(DANGERS, SCORES)}</div>
      </details>
      <details>
        <summary>{builderWords.bonuses}</summary>
        <div class="card stack">{steppers(BONUSES, [-99, 99])}</div>
      </details>
      {reasonField}
      <button
        type="button"
        class="primary play"
        disabled={!lines.length}
        onClick={() => once(async () => (await store(after)) && choose())}
      >
        {words.store}
      </button>
      <p class="prose" role="status">
        {lines.join("\n")}
      </p>
    </div>
  );
}
