import "../../../ui/widgets/select.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useNow } from "../../../app/hooks";
import { playersDevices, troubleOf } from "../../../exchange/phones";
import { keysOf } from "../../../rules/tables";
import { onDemand } from "../../../ui/frame/onDemand";
import { Icon } from "../../../ui/widgets/Icon";
import { Title } from "../../../ui/widgets/Title";
import { words } from "../../../words/words";
import { FirstName } from "../FirstName";
import { LAPTOP } from "../laptop";
import type { RefereeProps } from "../props";
import { Preparation } from "../steps/Preparation";
import { useDevices } from "../useDevices";
import { refereeWords } from "../words";
import { CheckIn } from "./CheckIn";
import { Details, detailsOf, filtersOf } from "./Details";
import { MemberLink } from "./MemberLink";
import { MissingSheet } from "./MissingSheet";
import { isExpected, type Member, search } from "./members";
import { RosterSearch } from "./RosterSearch";
import type { TableProps } from "./RosterTable";

const RosterTable = onDemand<TableProps>(async () => (await import("./RosterTable")).RosterTable);

const FILTERS = {
  all: (m: Member) => !m.archived,
  absent: isExpected,
  unapproved: (m: Member) => !m.archived && !m.approved,
  npc: (m: Member) => !m.archived && m.type === "npc",
  archived: (m: Member) => m.archived,
};

// Kept while the app is open, so that Back from a sheet finds the list as it was.
const kept = { query: "", filter: "all" as keyof typeof FILTERS, detail: "" };

/** `#/referee`: every character, and the gate's check-in. `path` names the sheet open beside it. */
export function RosterScreen(props: RefereeProps): JSX.Element {
  const { join, game, roster, path } = props;
  const [{ query, filter, detail }, setView] = useState({ ...kept });
  const [arrived, setArrived] = useState<Member>();
  const look = (values: Partial<typeof kept>) => {
    setArrived(undefined);
    setView({ ...Object.assign(kept, values) });
  };
  const time = useNow(5000);
  const details = useMemo(() => detailsOf(roster), [roster]);
  const narrowings = details.flatMap(filtersOf);
  const lists = useMemo(() => {
    const narrowed = roster.filter(
      narrowings.find(({ label }) => label === detail)?.keeps ?? Boolean,
    );
    return new Map(keysOf(FILTERS).map((name) => [name, narrowed.filter(FILTERS[name])]));
  }, [roster, detail]);
  const members = lists.get(filter) ?? [];
  const listed = useDevices(join);
  const devices = useMemo(() => playersDevices(listed ?? []), [listed]);
  const phoneTrouble = ({ character }: Member) => {
    const trouble = troubleOf(devices.get(character));
    return trouble && refereeWords.phoneTroubles[trouble];
  };
  const checkIn = (member: Member) => (
    <CheckIn member={member} onToggle={(present) => setArrived(present ? member : undefined)} />
  );
  return (
    <>
      <Title text={game.name || words.tabs.referee}>
        <div class="row additions">
          <a class="button" href="#/scan">
            <Icon path="M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5m4-3h8" />
            {words.scan}
          </a>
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
      <FirstName join={join} />
      <Preparation {...props} />
      <RosterSearch
        members={members}
        query={query}
        onQuery={(query) => look({ query })}
        row={(member) => (
          <>
            <MemberLink member={member} now={time} notice={phoneTrouble(member)} />
            {checkIn(member)}
            <Details {...{ member, details }} />
          </>
        )}
        table={
          LAPTOP.matches &&
          ((found, shown) => <RosterTable {...props} {...{ found, shown, checkIn, details }} />)
        }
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
          {narrowings.length > 0 && (
            <select
              aria-label={refereeWords.details.filter}
              value={detail}
              onChange={({ currentTarget }) => look({ detail: currentTarget.value })}
            >
              <option value="">{refereeWords.details.filter}</option>
              {narrowings.map(({ label }) => (
                <option key={label} value={label}>
                  {label}
                </option>
              ))}
            </select>
          )}
        </div>
      </RosterSearch>
      {query && !search(roster, query).length && <MissingSheet />}
      {arrived && !path.length && (
        <section class="card good row receipt" aria-label={refereeWords.present}>
          <p>
            {words.labelled(refereeWords.present, arrived.name)}
            {phoneTrouble(arrived) && (
              <small>
                <br />
                <b>{phoneTrouble(arrived)}.</b> {refereeWords.mendPhone}
              </small>
            )}
          </p>
          <a class="button primary" href={`#/handover/gift/${arrived.character}`}>
            {refereeWords.give}
          </a>
          <button type="button" onClick={() => setArrived(undefined)}>
            {words.close}
          </button>
        </section>
      )}
    </>
  );
}
