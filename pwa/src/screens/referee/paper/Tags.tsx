import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { LIMITS } from "../../../../generated/kinds";
import { hasEffect } from "../../../app/abilities";
import { useUnsaved } from "../../../app/unsaved";
import { toText } from "../../../exchange/handover/frames";
import { offerCode } from "../../../exchange/offers";
import type { Entry } from "../../../rules/changes";
import type { Grimoire } from "../../../rules/grimoire";
import { gameOf } from "../../../store/ledger";
import { randomText } from "../../../store/random";
import { EntryList } from "../../../ui/abilities/EntryList";
import { cleanText } from "../../../ui/builder/fields";
import { AsText } from "../../../ui/handover/AsText";
import { QrCode } from "../../../ui/widgets/QrCode";
import { Stepper } from "../../../ui/widgets/Stepper";
import { TextField } from "../../../ui/widgets/TextField";
import { bagWords } from "../../../words/bag/words";
import { itemsText } from "../../../words/grimoire/entryText";
import type { RefereeProps } from "../props";
import { PrintBar } from "./PrintBar";
import { paperWords } from "./words";

const MOST_COPIES = 24;
const MOST_EACH = LIMITS.most_items.each;
const LONGEST_PROP = 40;

interface Order {
  ids?: string[];
  /** The items that a tag gives, and how many of each. */
  loot?: string[];
  quantity?: number;
  copies?: number;
  prop?: string;
}

/** Each copy has a serial of its own, so that a character can find them all, and take each once. */
function tagsOf(order: Order, { entries, counters }: Grimoire) {
  const { ids = [], loot = [], quantity = 1, copies = 1, prop = "" } = order;
  const more = { source: cleanText(prop) || undefined, items: entries.filter((e) => e.hidden) };
  const tag = (name: string, entry: Entry, quantity?: number) => {
    const copy = () => offerCode(entry, counters, { ...more, quantity, serial: randomText(8) });
    return { key: entry.id + quantity, name, codes: Array.from({ length: copies }, copy) };
  };
  return entries.flatMap((entry) => [
    ...(ids.includes(entry.id) && hasEffect(entry) ? [tag(entry.name, entry)] : []),
    ...(loot.includes(entry.id) && entry.item
      ? [tag(itemsText({ name: entry.name, quantity }), entry, quantity)]
      : []),
  ]);
}

/** Offers to stick on props. The entry's name is outside the cut, so that a tag gives nothing away. */
export function Tags({ join, game }: RefereeProps): JSX.Element {
  const { entries, edited } = game.grimoire;
  const [kept, keep] = useUnsaved<Order>(gameOf({ join: join.id }), "tags");
  const order = kept ?? {};
  const { loot = [], quantity = 1, copies = 1, prop = "" } = order;
  const tags = useMemo(() => tagsOf(order, game.grimoire), [kept, edited]);
  const list = (key: "ids" | "loot", label: string, items: Entry[]) => {
    const ids = order[key] ?? [];
    const toggle = (id: string) =>
      keep({ ...order, [key]: ids.includes(id) ? ids.filter((e) => e !== id) : [...ids, id] });
    return (
      items.length > 0 && (
        <EntryList {...{ label, items }} first={ids} pressed={ids} onPick={toggle} />
      )
    );
  };
  return (
    <>
      <PrintBar linkless title={paperWords.tags} ready={tags.some(({ codes }) => codes[0]?.code)} />
      <div class="stack no-print">
        <p class="soft">{paperWords.aboutTags}</p>
        {list("ids", paperWords.effects, entries.filter(hasEffect))}
        {list(
          "loot",
          bagWords.loot,
          entries.filter(({ item }) => item),
        )}
        {loot.length > 0 && (
          <label>
            {bagWords.perTag}
            <input
              type="number"
              {...{ min: 1, max: MOST_EACH, defaultValue: `${quantity}` }}
              onInput={({ currentTarget: input }) =>
                input.validity.valid && keep({ ...order, quantity: input.valueAsNumber || 1 })
              }
            />
          </label>
        )}
        <Stepper
          label={paperWords.copies}
          value={copies}
          min={1}
          max={MOST_COPIES}
          onChange={(copies) => keep({ ...order, copies })}
        />
        <TextField
          label={paperWords.prop}
          value={prop}
          maxLength={LONGEST_PROP}
          onInput={(prop) => keep({ ...order, prop })}
        />
        {tags.map(({ key, name, codes: [first] }) => (
          <div key={key}>
            {first?.cut && (
              <p class="note">{(first.code ? paperWords.cut : paperWords.leftOut)(name)}</p>
            )}
            {first && <AsText name={name} text={toText(first.payload)} />}
          </div>
        ))}
      </div>
      <div class="paper tags">
        {tags.flatMap(({ key, name, codes }) =>
          codes.map(
            ({ code }, copy) =>
              code && (
                <figure key={`${key} ${copy}`}>
                  <figcaption>{name}</figcaption>
                  <div>
                    <b>{cleanText(prop)}</b>
                    <QrCode text={code} label={name} binary />
                    {paperWords.scanIt}
                  </div>
                </figure>
              ),
          ),
        )}
      </div>
    </>
  );
}
