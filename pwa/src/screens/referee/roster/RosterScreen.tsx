import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useNow } from "../../../app/hooks";
import { keysOf } from "../../../rules/tables";
import { Title } from "../../../ui/widgets/Title";
import { words } from "../../../words/words";
import type { RefereeProps } from "../props";
import { refereeWords } from "../words";
import { CheckIn } from "./CheckIn";
import { MemberLink } from "./MemberLink";
import { type Member, search } from "./members";
import { RosterSearch } from "./RosterSearch";

const FILTERS = {
  all: (m: Member) => !m.archived,
  absent: (m: Member) => !m.archived && !m.present,
  unapproved: (m: Member) => !m.archived && !m.approved,
  npc: (m: Member) => !m.archived && m.type === "npc",
  archived: (m: Member) => m.archived,
};

// Kept while the app is open, so that Back from a sheet finds the list as it was.
const kept = { query: "", filter: "all" as keyof typeof FILTERS };

/** `#/referee`: every character, and the gate's check-in. */
export function RosterScreen({ game, roster }: RefereeProps): JSX.Element {
  const [{ query, filter }, setView] = useState({ ...kept });
  const look = (values: Partial<typeof kept>) => setView({ ...Object.assign(kept, values) });
  const time = useNow(5000);
  const lists = useMemo(
    () => new Map(keysOf(FILTERS).map((name) => [name, roster.filter(FILTERS[name])])),
    [roster],
  );
  return (
    <>
      <Title text={game.name || words.tabs.referee}>
        <div class="grid additions">
          <a class="button" href="#/referee/walk-in">
            {refereeWords.walkIn}
          </a>
          <a class="button" href="#/referee/new">
            {refereeWords.newSheet}
          </a>
          <a class="button" href="#/referee/import">
            {refereeWords.more.import[0]}
          </a>
        </div>
      </Title>
      <RosterSearch
        members={lists.get(filter) ?? []}
        query={query}
        onQuery={(query) => look({ query })}
        row={(member) => (
          <>
            <MemberLink member={member} now={time} />
            {!member.archived && <CheckIn member={member} />}
          </>
        )}
      >
        <div class="row filters">
          {[...lists].map(
            ([name, members]) =>
              (members.length > 0 || name === filter) && (
                <button
                  key={name}
                  type="button"
                  aria-pressed={name === filter}
                  onClick={() => look({ filter: name })}
                >
                  {refereeWords.filters[name]} <small>{search(members, query).length}</small>
                </button>
              ),
          )}
        </div>
      </RosterSearch>
    </>
  );
}
