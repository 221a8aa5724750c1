import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isPassive } from "../../app/abilities";
import { levelOf } from "../../app/amounts";
import { mayLearn, type Play } from "../../app/character";
import { usePlay } from "../../app/hooks";
import { phone } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import type { Entry } from "../../rules/changes";
import { AbilityLink, byCategory, headingOf, useEntries } from "../../ui/abilities/Abilities";
import { tilesOf } from "../../ui/sheet/PoolTile";
import { SearchField } from "../../ui/widgets/SearchField";
import { Title } from "../../ui/widgets/Title";
import { abilityWords } from "../../words/abilities/words";
import { matcher, plain } from "../../words/search";
import { words } from "../../words/words";
import { GiftList, giftStep } from "./Gifts";
import { Moments } from "./Moments";

/** With more entries than this, the list can be searched. */
const SCREENFUL = 12;

const isAlways = (entry: Entry) => isPassive(entry) && !entry.item;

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
  const always = found.filter(isAlways);
  return (
    <>
      <Levels play={play} />
      <Moments play={play} />
      {entries.length > SCREENFUL && <SearchField label={words.search} onInput={setQuery} />}
      {[
        ...byCategory(found.filter((entry) => !isAlways(entry))),
        ...(always.length ? [always] : []),
      ].map((group) => {
        const category = group === always ? abilityWords.always : group[0] && headingOf(group[0]);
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
      <GiftList play={play} />
    </>
  );
}

/** `#/abilities`: all that the character on screen knows, by category, and what it carries. */
export function AbilitiesScreen({ path }: ScreenProps): JSX.Element {
  const play = usePlay(phone.playing);
  const step = play && giftStep(play, path);
  if (step) return step;
  return (
    <>
      <Title text={words.tabs.abilities}>
        <a class="button" href="#/scan">
          {words.scan}
        </a>
      </Title>
      {play ? <Known play={play} /> : <p>{abilityWords.none}</p>}
      {play && mayLearn(play) && (
        <a class="button play" href="#/learn">
          {abilityWords.learn}
        </a>
      )}
    </>
  );
}
