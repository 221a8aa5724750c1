import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadCharacter, type Play, playOf } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { announce, phone, save } from "../../app/phone";
import { Actions } from "../../app/undo";
import { useUnsaved } from "../../app/unsaved";
import type { Change, Draft } from "../../rules/changes";
import { KINDS } from "../../rules/changes";
import type { Condition } from "../../rules/conditions";
import type { Place } from "../../store/ledger";
import { gameOf } from "../../store/ledger";
import type { Transaction } from "../../store/transaction";
import { cleanText, LONGEST } from "../../ui/builder/fields";
import { Icon } from "../../ui/widgets/Icon";
import { TextField } from "../../ui/widgets/TextField";
import { describe } from "../../words/log/describe";
import { words } from "../../words/words";
import { refereeWords } from "./words";

const RECEIPT_MS = 8000;

/** A draft, or what to write on each sheet as it is stored at that moment. */
export type Ruling = Draft | ((play: Play) => Draft[]);

/** Records a referee's decision on one ledger or several, with the reason typed if there is one. */
export type Rule = (on: Place | Place[], ...rulings: Ruling[]) => Promise<void>;

export const withReason = (drafts: Draft[], typed: string): Draft[] =>
  drafts.map(
    (draft) =>
      ({ ...draft, data: { ...draft.data, reason: cleanText(typed) || undefined } }) as Draft,
  );

export function ReasonField(props: { value: string; onChange(value: string): void }): JSX.Element {
  return (
    <TextField
      label={<small>{refereeWords.reason}</small>}
      value={props.value}
      maxLength={LONGEST.remark}
      autocomplete="off"
      onInput={props.onChange}
    />
  );
}

interface Receipt {
  text: string;
  /** Whose ruling it is, if it is one character's. */
  character: string | undefined;
  /** What can be taken back, in each ledger. */
  made: (Place & { changes: Change[] })[];
}

const MOST_TOLD = 3;

async function draftsOf(tx: Transaction, place: Place, ruling: Ruling): Promise<Draft[]> {
  if (typeof ruling !== "function") return [ruling];
  const play = playOf(await loadCharacter(tx, place));
  return play ? ruling(play) : [];
}

async function recordAll(tx: Transaction, places: Place[], rulings: Ruling[], reason: string) {
  const made: Receipt["made"] = [];
  let told = [refereeWords.noChange];
  let count = 0;
  for await (const place of tx.inTurn(places)) {
    const drafts = await Promise.all(rulings.map((ruling) => draftsOf(tx, place, ruling)));
    if (!drafts.flat().length) continue;
    const added = await tx.record(place, ...withReason(drafts.flat(), reason));
    const { changes } = await tx.ledger(place);
    told = added
      .slice(0, MOST_TOLD)
      .map((change) => describe(change, changes, phone.game.grimoire));
    const undoable = added.filter(({ kind }) => !KINDS[kind].permanent);
    if (undoable.length) made.push({ ...place, changes: undoable });
    count++;
  }
  const text = [...new Set(told)].join(". ");
  return places.length > 1 || !count
    ? { text: count ? words.labelled(refereeWords.found(count), text) : text, character: "", made }
    : { text, character: places[0]?.character, made };
}

/** The log may have undone it since, so the stored ledger decides. */
async function undoAll(tx: Transaction, { made }: Receipt): Promise<true> {
  for await (const { changes, ...place } of tx.inTurn(made)) {
    const ledger = await tx.ledger(place);
    const actions = new Actions(ledger.changes, true);
    await tx.recordIn(ledger, ...changes.slice(0, 1).flatMap((made) => actions.undoDrafts(made)));
  }
  return true;
}

interface Props {
  /** With `name`, where a reason waits until it is used. By default, with the game. */
  place?: Place;
  name?: string;
  children(rule: Rule, reasonField: JSX.Element): ComponentChildren;
}

/** Where decisions are made: each takes an optional reason, and leaves a receipt to undo it. */
export function RulingForm({ place, name = "reason", children }: Props): JSX.Element {
  const game = gameOf({ join: phone.refereeing?.id ?? "" });
  const [reason = "", setReason] = useUnsaved<string>(place ?? game, name);
  const [receipt, setReceipt] = useState<Receipt>();
  const once = useOnce();
  useEffect(() => {
    const timer = setTimeout(setReceipt, RECEIPT_MS);
    return () => clearTimeout(timer);
  }, [receipt]);

  const rule: Rule = (on, ...rulings) =>
    once(async () => {
      const made = await save((tx) => recordAll(tx, [on].flat(), rulings, reason));
      if (!made) return;
      setReason();
      setReceipt(made);
      announce(made.text);
    });
  const undo = async (shown: Receipt) => {
    if (await save((tx) => undoAll(tx, shown))) setReceipt(undefined);
  };

  return (
    <div class="stack">
      {children(rule, <ReasonField value={reason} onChange={setReason} />)}
      {receipt && (
        <section class="card good row receipt" aria-label={refereeWords.recorded}>
          <p class="grow">{receipt.text}</p>
          {receipt.character && (
            <a class="button" href={`#/handover/ruling/${receipt.character}`}>
              {refereeWords.passOn}
            </a>
          )}
          {receipt.made.length > 0 && (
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
