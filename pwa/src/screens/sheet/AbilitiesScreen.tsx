import "../../ui/widgets/search.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Play } from "../../app/character";
import { usePlay } from "../../app/hooks";
import { phone } from "../../app/phone";
import { levelOf } from "../../app/pools";
import type { Entry } from "../../rules/changes";
import { AbilityLink, useEntries } from "../../ui/abilities/Abilities";
import { tilesOf } from "../../ui/sheet/PoolTile";
import { Title } from "../../ui/widgets/Title";
import { abilityWords } from "../../words/abilities/words";
import { matcher, plain } from "../../words/search";
import { words } from "../../words/words";

/** With more entries than this, the list can be searched. */
const SCREENFUL = 12;

/** In the order of their first entries. "Sort" and "sort" are one, and no category comes last. */
function byCategory(entries: Entry[]): Entry[][] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = plain(entry.category ?? "");
    groups
      .set(key, groups.get(key) ?? [])
      .get(key)
      ?.push(entry);
  }
  return [...groups].sort(([a], [b]) => +!a - +!b).map(([, group]) => group);
}

/** What there is to pay with. */
function Levels({ play }: { play: Play }): JSX.Element {
  const tiles = [{ of: "hp" as const, label: words.pools.hp }, ...tilesOf(play).fixed];
  return (
    <p class="card levels">
      {tiles.map((tile) => {
        const { current, max = null } = levelOf(play.sheet, tile) ?? {};
        return (
          <small key={tile.label}>
            {tile.label}{" "}
            <b class={`cost ${tile.of}`}>{max === null ? current : `${current}/${max}`}</b>
          </small>
        );
      })}
    </p>
  );
}

function Known({ play }: { play: Play }): JSX.Element {
  const entries = useEntries(play);
  const [query, setQuery] = useState("");
  const matches = matcher(query);
  const found = entries.filter(
    ({ name, call, category }) => !query || matches(plain([name, call, category].join(" "))),
  );
  return (
    <>
      <Levels play={play} />
      {entries.length > SCREENFUL && (
        <input
          type="search"
          aria-label={abilityWords.search}
          placeholder={abilityWords.search}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      {byCategory(found).map((group) => {
        const category = group[0]?.category || abilityWords.others;
        return (
          <section key={category} class="stack abilities" aria-label={category}>
            <h2 class="rubric">{category}</h2>
            {group.map((entry) => (
              <AbilityLink key={entry.id} play={play} entry={entry} />
            ))}
          </section>
        );
      })}
      {!found.length && <p role="status">{query ? abilityWords.noMatch : abilityWords.none}</p>}
    </>
  );
}

/** `#/abilities`: all that the character on screen knows, by category. */
export function AbilitiesScreen(): JSX.Element {
  const play = usePlay(phone.playing);
  return (
    <>
      <Title text={words.tabs.abilities}>
        <a class="button" href="#/scan">
          {words.scan}
        </a>
      </Title>
      {play ? <Known play={play} /> : <p>{abilityWords.none}</p>}
    </>
  );
}
