import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { announce, record, save } from "../../app/phone";
import type { Draft } from "../../rules/changes";
import type { Condition } from "../../rules/conditions";
import { inOrder, undoable } from "../../rules/history";
import type { Place } from "../../store/ledger";
import { cleanText, LONGEST } from "../../ui/builder/fields";
import { Icon } from "../../ui/widgets/Icon";
import { describe } from "../../words/log/describe";
import { words } from "../../words/words";
import { refereeWords } from "./words";

/** A ruling moves the next one under the finger, which may be in the middle of a double tap. */
const DEAF_MS = 600;
const RECEIPT_MS = 8000;

/** Records a referee's decision, with the reason typed if there is one. */
export type Rule = (place: Place, ...drafts: Draft[]) => void;

export const withReason = (drafts: Draft[], typed: string): Draft[] =>
  drafts.map(
    ({ kind, data }) =>
      ({ kind, data: { ...data, reason: cleanText(typed) || undefined } }) as Draft,
  );

export function ReasonField(props: { value: string; onChange(value: string): void }): JSX.Element {
  return (
    <label>
      <small>{refereeWords.reason}</small>
      <input
        value={props.value}
        maxLength={LONGEST.remark}
        autocomplete="off"
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface Receipt {
  place: Place;
  text: string;
  undos: Draft<"undo">[];
}

interface Props {
  children(rule: Rule, reasonField: JSX.Element): ComponentChildren;
}

/** Where decisions are made: each takes an optional reason, and leaves a receipt to undo it. */
export function RulingForm({ children }: Props): JSX.Element {
  const [reason, setReason] = useState("");
  const [receipt, setReceipt] = useState<Receipt>();
  const [deaf, setDeaf] = useState(false);
  const once = useOnce();
  useEffect(() => {
    const timers = [setTimeout(setDeaf, DEAF_MS, false), setTimeout(setReceipt, RECEIPT_MS)];
    return () => timers.forEach(clearTimeout);
  }, [receipt]);

  const rule: Rule = (place, ...drafts) =>
    once(async () => {
      const made = await save(async (tx): Promise<Receipt> => {
        const added = await tx.record(place, ...withReason(drafts, reason));
        const { changes } = await tx.ledger(place);
        return {
          place,
          text: added[0] ? describe(added[0], changes) : "",
          undos: added
            .filter(undoable(inOrder(changes), true))
            .map(({ id }) => ({ kind: "undo", data: { change: id } })),
        };
      });
      if (!made) return;
      setReason("");
      setDeaf(true);
      setReceipt(made);
      announce(made.text);
    });
  const undo = async ({ place, undos }: Receipt) => {
    if (await record(place, ...undos)) setReceipt(undefined);
  };
  return (
    <div class={deaf ? "stack deaf" : "stack"}>
      {children(rule, <ReasonField value={reason} onChange={setReason} />)}
      {receipt && (
        <section class="card good row receipt" aria-label={refereeWords.recorded}>
          <p class="grow">{receipt.text}</p>
          {receipt.place.character && (
            <a class="button" href={`#/handover/ruling/${receipt.place.character}`}>
              {refereeWords.passOn}
            </a>
          )}
          {receipt.undos.length > 0 && (
            <button type="button" onClick={() => once(() => undo(receipt))}>
              <Icon name="undo" /> {words.undo}
            </button>
          )}
        </section>
      )}
    </div>
  );
}

export interface RulingProps {
  play: Play;
  condition: Condition;
  rule: Rule;
}
