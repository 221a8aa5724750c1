import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../generated/kinds";
import { countersOf, entriesOf, moving, overfills } from "../../app/amounts";
import type { Play } from "../../app/character";
import { describing, knowing, sizing } from "../../app/grimoire";
import { quantityOf } from "../../app/items";
import { record } from "../../app/phone";
import { goInstead } from "../../app/route";
import { Belongings } from "../../rules/grimoire";
import { liveChanges } from "../../rules/history";
import { EntryList } from "../../ui/abilities/EntryList";
import { cleanText, LONGEST } from "../../ui/builder/fields";
import { builderWords } from "../../ui/builder/words";
import { Form } from "../../ui/widgets/Form";
import { Title } from "../../ui/widgets/Title";
import { Warning } from "../../ui/widgets/Warning";
import { abilityWords } from "../../words/abilities/words";
import { bagWords } from "../../words/bag/words";
import { byName } from "../../words/byName";
import { words } from "../../words/words";

const LARGEST_SIZE = 100_000;

/** A sheet in no game chooses its entries and its counters' sizes, and writes its description. */
export function OwnBelongings({ play }: { play: Play }): JSX.Element {
  const held = new Belongings(liveChanges(play.ledger.changes), play.game.grimoire, true);
  const { grimoire } = play.game;
  const all = [
    ...new Map([...entriesOf(play), ...grimoire.entries].map((e) => [e.id, e])).values(),
  ];
  const [entries, items] = [
    all.filter(({ item }) => !item),
    byName(all.filter(({ item }) => item)),
  ];
  const [full, setFull] = useState(false);
  const [known, setKnown] = useState(held.entries.map(({ id }) => id));
  const counters = countersOf(play);
  const store = async (form: FormData) => {
    const about = cleanText(`${form.get("about")}`);
    const moves = items.map(({ id: entry }) => ({
      entry,
      by: Number(form.get(`item ${entry}`)) - quantityOf(play.sheet, entry),
    }));
    if (overfills(play.sheet, moves)) return setFull(true);
    const drafts = [
      ...moves.flatMap(({ entry, by }) => moving(play, { of: "item", entry }, by)),
      ...entries
        .filter(({ id }) => known.includes(id) !== held.entries.some((each) => each.id === id))
        .map((entry) => knowing(entry, known.includes(entry.id))),
      ...counters.flatMap((counter) => {
        const size = form.get(counter.id) ? Number(form.get(counter.id)) : null;
        return size === held.size(counter.id) ? [] : sizing(counter, size);
      }),
      ...(about === held.about ? [] : [describing(about)]),
    ];
    if (await record(play, ...drafts)) goInstead("/sheet");
  };
  return (
    <Form class="stack" onSubmit={store}>
      <Title text={builderWords.belongings} back="/sheet" />
      <a class="button" href="#/grimoire">
        {builderWords.writeGrimoire}
      </a>
      {entries.length > 0 && (
        <EntryList
          label={abilityWords.abilities}
          items={entries}
          first={known}
          pressed={known}
          onPick={(id) =>
            setKnown(known.includes(id) ? known.filter((e) => e !== id) : [...known, id])
          }
        />
      )}
      {counters.map(({ id, name, max }) => (
        <label key={id}>
          {words.labelled(name, max === undefined ? builderWords.start : builderWords.maximum)}
          <input
            type="number"
            name={id}
            min={0}
            max={LARGEST_SIZE}
            placeholder={`${max ?? 0}`}
            defaultValue={`${held.size(id) ?? ""}`}
          />
        </label>
      ))}
      {items.map(({ id, name }) => (
        <label key={id}>
          {words.labelled(bagWords.bag, name)}
          <input
            type="number"
            name={`item ${id}`}
            min={0}
            max={LIMITS.most_items.each}
            defaultValue={`${quantityOf(play.sheet, id)}`}
          />
        </label>
      ))}
      <label>
        {abilityWords.about}
        <textarea name="about" rows={5} maxLength={LONGEST.text} defaultValue={held.about} />
      </label>
      {full && <Warning text={bagWords.refusals.full} />}
      <button type="submit" class="primary play">
        {words.store}
      </button>
    </Form>
  );
}
