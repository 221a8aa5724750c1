import "./abilities.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Entry } from "../../rules/changes";
import { abilityWords } from "../../words/abilities/words";
import { byName } from "../../words/byName";
import { matcher, plain } from "../../words/search";
import { words } from "../../words/words";
import { Emblem } from "../widgets/Emblem";
import { SearchField } from "../widgets/SearchField";

type Item = Pick<Entry, "id" | "name" | "call" | "category" | "danger">;

/** Up to this many are plain choices. */
const HANDFUL = 6;
/** A slow phone draws no more at once. The search finds the others. */
const MOST = 200;

interface Props {
  label: string;
  items: Item[];
  /** The ids that come first. The order is settled once, so that nothing moves under the finger. */
  first: string[];
  /** Without it, a tap leads elsewhere. */
  pressed?: string[];
  onPick(id: string): void;
}

/** Entries to pick from: a few buttons, or a list to scroll and search. */
export function EntryList({ label, items, first, pressed, onPick }: Props): JSX.Element {
  const [query, setQuery] = useState("");
  const [ahead] = useState([...new Set(first)]);
  const long = items.length > HANDFUL;
  const sorted = useMemo(() => {
    const rank = ({ id }: Item) => (long || !id ? ahead.indexOf(id) + 1 : 0) || ahead.length + 1;
    return byName(items)
      .sort((a, b) => rank(a) - rank(b))
      .map((item) => ({ ...item, text: plain([item.name, item.call, item.category].join(" ")) }));
  }, [items.map(({ id, name }) => id + name).join()]);
  const matches = matcher(query);
  const found = sorted.filter(({ text }) => matches(text)).slice(0, MOST);
  return (
    <fieldset class="stack play">
      <legend>{label}</legend>
      {long && <SearchField label={words.search} onInput={setQuery} />}
      <div class={long ? "grid entries long" : "grid entries"}>
        {found.map(({ id, name, category, danger }) => (
          <button
            key={id}
            type="button"
            aria-pressed={pressed?.includes(id)}
            onClick={() => onPick(id)}
          >
            {(category || danger) && <Emblem category={category} danger={danger} />}
            {name}
          </button>
        ))}
      </div>
      {!found.length && <p role="status">{abilityWords.noMatch}</p>}
    </fieldset>
  );
}
