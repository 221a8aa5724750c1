import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { SearchField } from "../../../ui/widgets/SearchField";
import { words } from "../../../words/words";
import { refereeWords } from "../words";
import { type Member, search } from "./members";

/** Few enough rows that a keystroke redraws them at once on a slow phone. */
const WINDOW = 10;

interface Props {
  members: Member[];
  query: string;
  onQuery(query: string): void;
  /** The content of one member's row. */
  row(member: Member): ComponentChildren;
  /** In place of the list. */
  table?: false | ((found: Member[], shown: number) => ComponentChildren);
  /** Controls between the field and the list. */
  children?: ComponentChildren;
}

/** A search field and the members that it finds. More rows are drawn as the list is scrolled. */
export function RosterSearch(props: Props): JSX.Element {
  const { members, query, onQuery, row, table, children } = props;
  const first = table ? 4 * WINDOW : WINDOW;
  const [shown, setShown] = useState(first);
  const end = useRef<HTMLButtonElement>(null);
  const found = search(members, query);
  const hidden = found.length > shown;
  const showMore = () => setShown(shown + 3 * WINDOW);
  useEffect(() => {
    const watcher = new IntersectionObserver(([seen]) => seen?.isIntersecting && showMore());
    if (end.current) watcher.observe(end.current);
    return () => watcher.disconnect();
  }, [shown, hidden]);
  return (
    <>
      <div class="row search">
        <SearchField
          label={words.search}
          placeholder={refereeWords.searchHint}
          autocomplete="off"
          autoCorrect="off"
          spellcheck={false}
          value={query}
          // At the gate, the next name replaces the last.
          onFocus={(event) => event.currentTarget.select()}
          onInput={(text) => {
            setShown(first);
            onQuery(text);
          }}
        />
        {children}
      </div>
      <p class={found.length ? "unseen" : "card"} role="status">
        {refereeWords.found(found.length)}
      </p>
      {table ? (
        table(found, shown)
      ) : (
        <ul class="list members" aria-label={refereeWords.sections.roster}>
          {found.slice(0, shown).map((member) => (
            <li key={member.character}>{row(member)}</li>
          ))}
        </ul>
      )}
      {hidden && (
        <button type="button" ref={end} onClick={showMore}>
          {words.showMore}
        </button>
      )}
    </>
  );
}
