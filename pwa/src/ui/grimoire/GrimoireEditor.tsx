import "./editor.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useStored } from "../../app/hooks";
import { save } from "../../app/phone";
import { foldGame, type Game } from "../../rules/game";
import { keysOf } from "../../rules/tables";
import { gameOf, type Ledger } from "../../store/ledger";
import { entryGist } from "../../words/grimoire/entryText";
import { grimoireWords } from "../../words/grimoire/words";
import { dotted } from "../../words/lists";
import { matcher, plain } from "../../words/search";
import { words } from "../../words/words";
import { SearchField } from "../widgets/SearchField";
import { Title } from "../widgets/Title";
import { DefinitionForm } from "./DefinitionForm";
import {
  type Definition,
  definitionsOf,
  type Editing,
  type Family,
  opening,
  storeEditing,
} from "./definitions";
import { Order } from "./Order";
import { editorWords } from "./words";

interface Props {
  join: string;
  /** The list's address, and that of the screen above it. */
  base: string;
  back: string;
  path: string[];
  /** Shown under the list. */
  children: ComponentChildren;
}

/** Few enough rows that a keystroke redraws them at once on a slow phone. */
const WINDOW = 12;
/** The search outlives a visit to a form. */
let lastQuery = "";
/** The counter that was just removed. Stored again under its id, it has all its points. */
let removed: (Editing & { join: string }) | undefined;

const summaryOf = (each: Definition, { grimoire }: Game) =>
  dotted(
    // A poison of the type "Poison" says so once.
    !(each.danger && each.category === words.fields[each.danger]) && each.category,
    entryGist(each, grimoire.counters),
    each.secret && editorWords.texts.nature,
    each.hidden && editorWords.asks.hidden,
    each.max !== undefined && words.labelled(editorWords.max, each.max),
    each.refill &&
      words.labelled(editorWords.refill, editorWords.refills[each.refill].toLowerCase()),
    each.lost_first && editorWords.asks.lost_first,
    each.referee_only && editorWords.asks.referee_only,
    each.text?.replaceAll("**", "").replace(/(.{80}).+/su, "$1…"),
  );

function Section(props: { family: Family; found: Definition[]; game: Game; base: string }) {
  const { family, found, game, base } = props;
  const [shown, setShown] = useState(WINDOW);
  if (!found.length) return null;
  return (
    <section class="stack" aria-label={editorWords.families[family]}>
      <h2>
        {editorWords.families[family]} ({found.length})
      </h2>
      <ul class="grid definitions">
        {found.slice(0, shown).map((each) => (
          <li key={each.id}>
            <a class="card" href={`#${base}/${each.id}`}>
              <b>{each.name}</b> <small>{summaryOf(each, game)}</small>
            </a>
          </li>
        ))}
      </ul>
      {found.length > shown && (
        <button type="button" onClick={() => setShown(shown + 100)}>
          {words.showMore}
        </button>
      )}
    </section>
  );
}

function List(props: Props & { ledger: Ledger; game: Game }): JSX.Element {
  const { ledger, game, base, back, children } = props;
  const [query, setQuery] = useState(lastQuery);
  lastQuery = query;
  const index = useMemo(
    () =>
      Object.entries(definitionsOf(game)).map(([family, all]) => ({
        family: family as Family,
        all: all
          .map((each) => {
            const { name, category, description, text } = each;
            return {
              each,
              name: plain(name),
              text: plain([name, category, description, text].join("  ")),
            };
          })
          .sort((a, b) => (a.text < b.text ? -1 : 1)),
      })),
    [game],
  );
  const [matches, start] = [matcher(query), plain(query)];
  const rank = (name: string) => +matches(name) + +name.startsWith(start);
  const sections = index.map(({ family, all }) => ({
    family,
    found: all
      .filter(({ text }) => matches(text))
      .sort((a, b) => rank(b.name) - rank(a.name))
      .map(({ each }) => each),
  }));
  const gone = removed?.join === ledger.join && removed.values;
  const restore = (counter: Definition) =>
    save((tx) => storeEditing(tx, ledger, opening(ledger, "counter", counter), false));
  const empty = index.every(({ all }) => !all.length);
  return (
    <>
      <Title text={grimoireWords.grimoire} back={back} />
      <p>{editorWords.about}</p>
      {gone &&
        !game.grimoire.counters.some(({ id, name }) => id === gone.id || name === gone.name) && (
          <p class="card row" role="status">
            <span class="grow">{editorWords.gone(gone.name)}</span>
            <button type="button" onClick={() => restore(gone)}>
              {editorWords.restore}
            </button>
          </p>
        )}
      <div class="grid">
        {keysOf(editorWords.create).map((what) => (
          <a key={what} class="button" href={`#${base}/new${what === "effect" ? "" : `/${what}`}`}>
            {editorWords.create[what]}
          </a>
        ))}
      </div>
      {!empty && <SearchField label={editorWords.search} value={query} onInput={setQuery} />}
      {sections.map((section) => (
        <Section key={section.family + query} {...section} {...{ game, base }} />
      ))}
      {!empty && sections.every(({ found }) => !found.length) && (
        <p role="status">{editorWords.nothing}</p>
      )}
      <Order {...{ ledger, game }} />
      {children}
    </>
  );
}

/** A join's grimoire: the list, or the form of what `path` names. */
export function GrimoireEditor(props: Props): JSX.Element | null {
  const held = useStored(async (tx) => {
    const ledger = await tx.ledger(gameOf(props));
    return { ledger, game: foldGame(ledger.changes) };
  });
  if (!held) return null;
  const { path } = props;
  return path.length ? (
    <DefinitionForm
      key={`${path}`}
      {...props}
      {...held}
      onRemoved={(editing) => {
        removed = { ...editing, join: props.join };
      }}
    />
  ) : (
    <List {...props} {...held} />
  );
}
