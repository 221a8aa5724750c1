import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useOnce, useStored } from "../../app/hooks";
import { inOneRedraw, save } from "../../app/phone";
import { goInstead } from "../../app/route";
import { useUnsaved } from "../../app/unsaved";
import type { Game } from "../../rules/game";
import { DANGERS, keysOf } from "../../rules/tables";
import { type Ledger, LOCAL } from "../../store/ledger";
import { newId } from "../../store/random";
import { words } from "../../words/words";
import { Choice } from "../widgets/Choice";
import { Form } from "../widgets/Form";
import { Title } from "../widgets/Title";
import { Warning } from "../widgets/Warning";
import {
  type Definition,
  definitionsOf,
  type Editing,
  HOUSE_RULES,
  MOST,
  nameKey,
  nextPosition,
  opening,
  storeEditing,
  withDanger,
} from "./definitions";
import { EntryFields } from "./EntryFields";
import { type Fields, Hint, NumberField, Text, YesOrNo } from "./fields";
import { editorWords } from "./words";

interface Props {
  ledger: Ledger;
  game: Game;
  /** The list's address. */
  base: string;
  /** An id, or "new" and what to create. */
  path: string[];
  onRemoved(editing: Editing): void;
}

function CounterFields(fields: Fields): JSX.Element {
  const { values, edit } = fields;
  return (
    <>
      <div>
        <b>{editorWords.max}</b> <Hint of="max" />
        <NumberField
          label={editorWords.max}
          value={values.max}
          min={0}
          max={100_000}
          onInput={(max) => edit({ max })}
        />
      </div>
      <Choice
        label={editorWords.refill}
        options={keysOf(editorWords.refills)}
        value={values.refill}
        onChange={(refill) => edit({ refill })}
        text={(refill) => editorWords.refills[refill]}
      />
      <YesOrNo name="lost_first" {...fields} />
      <YesOrNo name="referee_only" {...fields} />
      <Text name="description" {...fields} />
    </>
  );
}

/** Who would lose something if a definition were removed. */
function Holders({ join, id }: { join: string; id: string }): JSX.Element | null {
  const names = useStored(async (tx) =>
    (await tx.summaries(join)).flatMap(({ sheet }) => {
      const points = sheet?.counters.find((each) => each.id === id)?.current;
      const has = sheet && [...sheet.abilities, ...sheet.items].some((each) => each.id === id);
      return points ? `${sheet.name} (${points})` : has ? sheet.name : [];
    }),
  );
  if (!names?.length) return null;
  return (
    <p>
      {editorWords.holders(names.length, names.slice(0, 12).join(", ") + (names[12] ? "…" : ""))}
    </p>
  );
}

/** What an address opens on. A bare "new" is a named effect. */
function start({ ledger, game, path: [id, wanted] }: Props): Editing {
  const all = definitionsOf(game);
  for (const family of keysOf(all)) {
    const found = all[family].find((each) => each.id === id);
    if (found) return opening(ledger, family, found);
  }
  const blanks: Record<string, Partial<Definition>> = {
    entry: {},
    rule: {},
    counter: { refill: "never", referee_only: false },
  };
  const family = keysOf(all).find((each) => each === wanted);
  const blank = family ? blanks[family] : withDanger(DANGERS[0]);
  const place = family !== "rule" && { position: nextPosition(game) };
  return opening(ledger, family ?? "entry", { id: newId(), name: "", ...place, ...blank });
}

/** The form of an entry, a counter or a rule section. What is typed waits until it is stored. */
export function DefinitionForm(props: Props): JSX.Element {
  const { ledger, game, base, path, onRemoved } = props;
  const [unsaved, keep] = useUnsaved<Editing>(ledger, `grimoire ${path}`);
  const opened = useMemo(() => start(props), [ledger, game]);
  const once = useOnce();
  const editing = unsaved ?? opened;
  const { family, values } = editing;
  const { id, length } = values;
  const siblings = definitionsOf(game)[family];
  const stored = siblings.find((each) => each.id === id);
  const taken = useMemo(
    () => new Set(siblings.map((each) => each.id !== id && nameKey(each.name))),
    [game, id],
  );
  const refusal =
    (!stored && siblings.length >= MOST[family] && editorWords.full(MOST[family])) ||
    (id !== HOUSE_RULES && taken.has(nameKey(values.name)) && editorWords.twin) ||
    (values.lethal && length && !length.amount && editorWords.endless);
  const user = game.grimoire.entries.find(({ costs = [], modifiers = [], price, requires = [] }) =>
    [...costs, ...modifiers, price ?? {}, ...requires.flat()].some((each) =>
      Object.values(each).includes(id),
    ),
  );
  const leave = () => {
    keep();
    goInstead(base);
  };
  const store = (remove: boolean) =>
    once(() =>
      inOneRedraw(async () => {
        if (!(await save((tx) => storeEditing(tx, ledger, editing, remove)))) return;
        if (remove && family === "counter") onRemoved(opened);
        leave();
      }),
    );
  const fields: Fields = {
    values,
    edit: (more) => keep({ ...editing, values: { ...values, ...more } }),
  };
  return (
    <Form class="stack definition" onSubmit={() => !refusal && store(false)}>
      <Title text={stored?.name ?? editorWords.create[path[1] ? family : "effect"]} back={base} />
      {id !== HOUSE_RULES && <Text name="name" {...fields} />}
      {family === "entry" && <EntryFields {...fields} game={game} local={ledger.join === LOCAL} />}
      {family === "counter" && <CounterFields {...fields} />}
      {family === "rule" && <Text name="text" {...fields} />}
      {family === "rule" && id !== HOUSE_RULES && ledger.join !== LOCAL && (
        <YesOrNo name="hidden" {...fields} />
      )}
      {refusal && <Warning text={refusal} />}
      <button type="submit" class="primary" disabled={!!refusal}>
        {words.store}
      </button>
      {unsaved && (
        <p class="row">
          <small class="grow">{editorWords.unsaved}</small>
          <button type="button" onClick={leave}>
            {editorWords.discard}
          </button>
        </p>
      )}
      {stored && (
        <details>
          <summary>{editorWords.removal[stored.danger ? "effect" : "other"]}</summary>
          <Holders join={ledger.join} id={id} />
          <button type="button" class="harm tall" disabled={!!user} onClick={() => store(true)}>
            {editorWords.remove}
          </button>{" "}
          <small>{user ? editorWords.needed(user.name) : editorWords.pastStays}</small>
        </details>
      )}
    </Form>
  );
}
