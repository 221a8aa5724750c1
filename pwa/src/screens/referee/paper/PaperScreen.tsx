import "./paper.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasEffect } from "../../../app/abilities";
import { groupBy } from "../../../rules/groupBy";
import { Title } from "../../../ui/widgets/Title";
import { plain } from "../../../words/search";
import type { RefereeProps } from "../props";
import { whoPlays } from "../roster/MemberLink";
import type { Member } from "../roster/members";
import { RosterSearch } from "../roster/RosterSearch";
import { Cards, ImportedCards } from "./Cards";
import { Monster } from "./Monster";
import { Poster } from "./Poster";
import { Tags } from "./Tags";
import { paperWords } from "./words";

const sameGroup = (members: Member[], { group }: Member) =>
  members.filter((each) => plain(each.group) === plain(group));

function Menu({ playing, roster, game }: RefereeProps & { playing: Member[] }): JSX.Element {
  const [query, setQuery] = useState("");
  const groups = groupBy(
    playing.filter(({ group }) => plain(group)),
    ({ group }) => plain(group),
  );
  const item = (address: string, name: string, detail: string) => (
    <a key={address} class="button tall" href={address}>
      {name} <small>{detail}</small>
    </a>
  );
  return (
    <>
      <Title text={paperWords.print} back="/referee/more" />
      <div class="grid menu play">
        {item("#/referee/paper/cards", paperWords.everyone, paperWords.count(playing.length))}
        {item("#/referee/paper/poster", paperWords.poster, paperWords.onePage)}
        {game.grimoire.entries.some(hasEffect) &&
          item("#/referee/paper/tags", paperWords.tags, paperWords.forProps)}
        {item("#/rules", paperWords.reference, paperWords.onePage)}
        {(game.house_rules ||
          [game.grimoire.entries, game.grimoire.counters, game.grimoire.rules].flat()[0]) &&
          item("#/rules/booklet", paperWords.booklet, paperWords.ownRules)}
      </div>
      {groups.size > 0 && <h2>{paperWords.byGroup}</h2>}
      <div class="grid menu groups">
        {[...groups.keys()].sort().map((key) => {
          const all = groups.get(key) ?? [];
          return (
            all[0] &&
            item(
              `#/referee/paper/group/${all[0].character}`,
              all[0].group,
              paperWords.count(all.length),
            )
          );
        })}
      </div>
      <h2>{paperWords.oneCard}</h2>
      <RosterSearch
        members={roster}
        query={query}
        onQuery={setQuery}
        row={(member) => (
          <a class="member" href={`#/referee/paper/cards/${member.character}`}>
            <b>{member.name}</b> <small>{whoPlays(member)}</small>
          </a>
        )}
      />
    </>
  );
}

/**
 * `#/referee/paper`, then `poster`, `tags`, `monster/<id>`, `cards`, `cards/<id>`, `group/<id>` for
 * that one's group, or `imported` for the cards that the last import added or changed.
 */
export function PaperScreen(props: RefereeProps): JSX.Element {
  const { join, game, roster } = props;
  const [what, id] = props.path;
  const playing = roster.filter(({ archived, status }) => !archived && status !== "dead");
  if (!what) return <Menu {...props} playing={playing} />;
  if (what === "tags") return <Tags {...props} />;
  if (what === "poster") return <Poster join={join.id} game={game} />;
  if (what === "imported") return <ImportedCards members={playing} />;
  const named = roster.filter(({ character }) => character === id);
  if (what === "monster" && named[0]) return <Monster member={named[0]} />;
  const chosen = what === "group" ? named.flatMap((member) => sameGroup(playing, member)) : named;
  return <Cards members={id ? chosen : playing} />;
}
