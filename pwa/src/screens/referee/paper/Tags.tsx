import type { JSX } from "preact";
import { hasEffect } from "../../../app/abilities";
import { useUnsaved } from "../../../app/unsaved";
import { offerCode } from "../../../exchange/offers";
import { gameOf } from "../../../store/ledger";
import { EntryList } from "../../../ui/abilities/EntryList";
import { cleanText } from "../../../ui/builder/fields";
import { QrCode } from "../../../ui/widgets/QrCode";
import { Stepper } from "../../../ui/widgets/Stepper";
import type { RefereeProps } from "../props";
import { PrintBar } from "./PrintBar";
import { paperWords } from "./words";

const MOST_COPIES = 24;
const LONGEST_PROP = 40;

interface Order {
  ids?: string[];
  copies?: number;
  prop?: string;
}

/** Offers to stick on props. The entry's name is outside the cut, so that a tag gives nothing away. */
export function Tags({ join, game }: RefereeProps): JSX.Element {
  const { entries, counters } = game.grimoire;
  const [order = {}, keep] = useUnsaved<Order>(gameOf({ join: join.id }), "tags");
  const { ids = [], copies = 1, prop = "" } = order;
  const source = cleanText(prop) || undefined;
  const offered = entries.filter(hasEffect);
  const tags = offered
    .filter(({ id }) => ids.includes(id))
    .map((entry) => ({ ...entry, ...offerCode(entry, counters, { source }) }));
  const toggle = (id: string) =>
    keep({ ...order, ids: ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id] });
  return (
    <>
      <PrintBar linkless title={paperWords.tags} ready={tags.some(({ code }) => code)} />
      <div class="stack no-print">
        <p class="soft">{paperWords.aboutTags}</p>
        <EntryList
          label={paperWords.effects}
          items={offered}
          first={ids}
          pressed={ids}
          onPick={toggle}
        />
        <Stepper
          label={paperWords.copies}
          value={copies}
          min={1}
          max={MOST_COPIES}
          onChange={(copies) => keep({ ...order, copies })}
        />
        <label>
          {paperWords.prop}
          <input
            value={prop}
            maxLength={LONGEST_PROP}
            onInput={(event) => keep({ ...order, prop: event.currentTarget.value })}
          />
        </label>
        {tags.map(
          ({ id, name, code, cut }) =>
            cut && (
              <p key={id} class="note">
                {(code ? paperWords.cut : paperWords.leftOut)(name)}
              </p>
            ),
        )}
      </div>
      <div class="paper tags">
        {tags.flatMap(({ id, name, code }) =>
          Array.from(
            { length: copies },
            (_, copy) =>
              code && (
                <figure key={id + copy}>
                  <figcaption>{name}</figcaption>
                  <div>
                    <b>{source}</b>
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
