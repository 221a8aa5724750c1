import type { JSX } from "preact";
import type { Play } from "../../../app/character";
import { useOnce } from "../../../app/hooks";
import { useUnsaved } from "../../../app/unsaved";
import type { Fields } from "../../../rules/changes";
import { derive } from "../../../rules/characteristics";
import { DERIVED, keysOf } from "../../../rules/tables";
import { fieldsOf } from "../../../ui/builder/fields";
import { type NumberGroup, numberSteppers } from "../../../ui/builder/SheetForm";
import { builderWords } from "../../../ui/builder/words";
import { Title } from "../../../ui/widgets/Title";
import { words } from "../../../words/words";
import { characterAddress } from "../roster/members";
import { refereeWords } from "../words";
import { useEdit } from "./SheetForms";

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
  const steppers = (of: NumberGroup) => (
    <div class="card stack">
      {numberSteppers(of, after, (values) => choose({ ...chosen, ...values }))}
    </div>
  );
  return (
    <div class="stack one-column">
      <Title
        text={words.labelled(refereeWords.advance, before.name)}
        back={characterAddress(play)}
      />
      {steppers("characteristics")}
      <details>
        <summary>{words.resistances}</summary>
        {steppers("resistances")}
      </details>
      <details>
        <summary>{builderWords.bonuses}</summary>
        {steppers("bonuses")}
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
