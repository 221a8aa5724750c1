import "../../ui/abilities/abilities.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { mayLearn, type Play, playOf } from "../../app/character";
import { phone } from "../../app/phone";
import { learnerOf, mayAsk, requestsOf } from "../../app/requests";
import type { ScreenProps } from "../../app/route";
import type { Entry } from "../../rules/changes";
import { charged, totalPrice } from "../../rules/requests";
import { keysOf } from "../../rules/tables";
import { byCategory, headingOf, inGrimoireOrder } from "../../ui/abilities/Abilities";
import { Returned } from "../../ui/season/Returned";
import { SearchField } from "../../ui/widgets/SearchField";
import { Title } from "../../ui/widgets/Title";
import { abilityWords } from "../../words/abilities/words";
import { matcher, plain } from "../../words/search";
import { priceText } from "../../words/season/seasonText";
import { seasonWords as say } from "../../words/season/words";
import { words } from "../../words/words";
import { EntryRow } from "./EntryRow";

/** A slow phone draws no more at once. */
const PAGE = 16;

/** What is left in each counter that a price names, and what requests hold of it. */
function Funds({ play, entries }: { play: Play; entries: Entry[] }): JSX.Element {
  const { sheet, game } = play;
  const used = useMemo(() => new Set(entries.map(({ price }) => price?.counter)), [entries]);
  const pending = requestsOf(play).all.filter(({ state }) => state === "pending");
  return (
    <div class="card funds">
      {game.grimoire.counters
        .filter(({ id }) => used.has(id))
        .map((each) => {
          const text = (amount: number) => priceText({ counter: each.id, amount }, game);
          const held = totalPrice(charged(pending, each, sheet.event));
          return (
            <p key={each.id} class="row">
              <output class="figure grow" aria-label={say.toSpend}>
                {text(sheet.counters.find(({ id }) => id === each.id)?.current ?? 0)}
              </output>
              <small>{held ? say.held(text(held)) : say.toSpend}</small>
            </p>
          );
        })}
    </div>
  );
}

/** All that has a price. A request that waits stays in the list, whatever became of its entry. */
function offered({ game, sheet }: Play): Entry[] {
  const priced = game.grimoire.entries.filter(({ price, hidden }) => price && !hidden);
  const gone = sheet.requests
    .filter(({ entry, state }) => state === "pending" && !priced.some(({ id }) => id === entry))
    .map(({ entry: id, name }) => [id, { id, name }] as const);
  return byCategory(inGrimoireOrder([...priced, ...new Map(gone).values()])).flat();
}

function Learning({ play, linked }: { play: Play; linked: string }): JSX.Element {
  const entries = useMemo(() => offered(play), [play.game.grimoire]);
  const [query, setQuery] = useState(entries.find(({ id }) => id === linked)?.name ?? "");
  const [filter, setFilter] = useState<keyof typeof say.filters>("all");
  const [open, setOpen] = useState(linked);
  const [shown, setShown] = useState(PAGE);
  const { all } = requestsOf(play);
  const learner = learnerOf(play);
  const obstaclesOf = (entry: Entry) => learner.obstacles(entry.id, entry);
  const requestsFor = ({ id }: Entry) => all.filter(({ change }) => change.data.entry === id);

  // A request takes nothing out of the list until the filter is chosen again, so that nothing moves.
  const filtered = useMemo(() => {
    if (filter === "all") return entries;
    return entries.filter((each) =>
      filter === "mine" ? requestsFor(each).length : mayAsk(obstaclesOf(each)),
    );
  }, [entries, filter]);
  // What the search compares is made after the first frame, which has no need of it.
  const texts = useMemo(() => new Map<Entry, string>(), [entries]);
  const textOf = (entry: Entry) => {
    const text = texts.get(entry) ?? plain([entry.name, entry.call, entry.category].join(" "));
    texts.set(entry, text);
    return text;
  };
  useEffect(() => void entries.map(textOf), [entries]);
  const matches = matcher(query);
  const found = query ? filtered.filter((entry) => matches(textOf(entry))) : filtered;
  return (
    <div class="stack learning">
      <Funds {...{ play, entries }} />
      <Returned play={play} />
      {!play.sheet.approved && !play.sheet.returned && <p class="note">{say.building}</p>}
      <SearchField value={query} label={words.search} onInput={setQuery} />
      <fieldset class="grid filters" aria-label={say.show}>
        {keysOf(say.filters).map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === filter}
            onClick={() => setFilter(each)}
          >
            {say.filters[each]}
          </button>
        ))}
      </fieldset>
      {byCategory(found.slice(0, shown)).map((group) => {
        const category = group[0] && headingOf(group[0]);
        return (
          <section key={category} class="stack abilities" aria-label={category}>
            <h2 class="rubric">{category}</h2>
            {group.map((entry) => (
              <EntryRow
                key={entry.id}
                {...{ play, entry }}
                obstacles={obstaclesOf(entry)}
                requests={requestsFor(entry)}
                open={entry.id === open}
                onToggle={() => setOpen(entry.id === open ? "" : entry.id)}
              />
            ))}
          </section>
        );
      })}
      {!found.length && <p role="status">{abilityWords.noMatch}</p>}
      {found.length > shown && (
        <button type="button" onClick={() => setShown(2 * shown)}>
          {words.showMore}
        </button>
      )}
    </div>
  );
}

/** `#/learn`, and `#/learn/<entry>` to start on one. */
export function LearnScreen({ path: [linked = ""] }: ScreenProps): JSX.Element {
  const play = playOf(phone.playing);
  return (
    <>
      <Title text={abilityWords.learn} back="/sheet" />
      {play && mayLearn(play) ? (
        <Learning key={play.character + linked} {...{ play, linked }} />
      ) : (
        <p class="card">{say.nothingToLearn}</p>
      )}
    </>
  );
}
