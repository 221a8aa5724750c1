import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { phone } from "../../../app/phone";
import { now } from "../../../app/time";
import { type KnownDevice, troubleOf } from "../../../exchange/phones";
import type { Join } from "../../../store/join";
import type { Ledger } from "../../../store/ledger";
import { SearchField } from "../../../ui/widgets/SearchField";
import { dotted } from "../../../words/lists";
import { plain } from "../../../words/search";
import { ago, clockTime } from "../../../words/time";
import { words } from "../../../words/words";
import { type Member, search } from "../roster/members";
import { refereeWords } from "../words";
import { useDeviceList } from "./deviceList";
import { type PhoneRow, phoneRows } from "./phoneRows";
import { Revoke } from "./Revoke";
import { deviceWords } from "./words";

const PAGE = 20;

const latest = (devices: KnownDevice[], key: "joined_at" | "last_sync_at") =>
  Math.max(...devices.map((device) => device[key] ?? 0));

function Row(props: PhoneRow & { join: Join; owner: string; fresh: boolean | undefined }) {
  const { join, owner, state, shown, revocable, fresh } = props;
  const trouble = (!state || state === "own") && shown.map(troubleOf).find(Boolean);
  const [joined, synced] = [latest(shown, "joined_at"), latest(shown, "last_sync_at")];
  const facts = [
    shown[0]?.name,
    deviceWords.joined(clockTime(joined, now())),
    // The list that the phone keeps does not follow each sync.
    fresh && (synced ? words.synced(ago(synced, now())) : words.neverSynced),
  ];
  return (
    <li>
      <b>{owner}</b> {state && <span class="badge">{deviceWords.states[state]}</span>}{" "}
      {trouble && <span class="badge">{refereeWords.phoneTroubles[trouble]}</span>}
      {joined > 0 && <p class="soft">{dotted(facts)}</p>}
      {revocable.length > 0 && <Revoke join={join.id} devices={revocable} fresh={fresh} />}
    </li>
  );
}

interface Props {
  join: Join;
  roster: Member[];
  /** The game's. */
  ledger: Ledger;
}

/** A row for each phone. Revoking is a change, so it can wait for a signal. */
export function Devices({ join, roster, ledger }: Props): JSX.Element {
  const { devices, fresh, retry } = useDeviceList(join);
  const [query, setQuery] = useState("");
  const [shown, setShown] = useState(PAGE);
  const rows = useMemo(() => {
    const members = new Map(roster.map((member) => [member.character, member]));
    const own = phone.joins.map(({ device }) => device);
    return phoneRows(devices ?? [], ledger.changes, own)
      .map((row) => {
        const referee = row.shown.some(({ character }) => !character);
        const played = row.shown.flatMap(({ character }) =>
          character ? (members.get(character) ?? { name: words.tabs.sheet, key: "" }) : [],
        );
        const titles = referee ? [row.referee, words.tabs.referee] : [];
        const names = new Set([...titles, ...played.map(({ name }) => name)]);
        const owner = dotted(...names);
        const key = plain(`${owner}\n${row.shown[0]?.name ?? ""}`) + played.map(({ key }) => key);
        return { row, owner, key, referee };
      })
      .sort((a, b) => +b.referee - +a.referee || (a.key < b.key ? -1 : 1));
  }, [devices, roster, ledger]);
  const found = search(rows, query);
  return (
    <section class="card stack" aria-label={deviceWords.devices}>
      <h2>{deviceWords.devices}</h2>
      {!fresh && (
        <p role="status">{fresh === false ? deviceWords.needsSignal : deviceWords.loading}</p>
      )}
      {fresh === false && (
        <button type="button" onClick={retry}>
          {words.retry}
        </button>
      )}
      <SearchField
        label={words.search}
        placeholder={deviceWords.searchHint}
        value={query}
        onInput={setQuery}
      />
      <ul class="list">
        {found.slice(0, shown).map(({ row, owner }) => (
          <Row key={row.id} {...row} {...{ join, owner, fresh }} />
        ))}
      </ul>
      {found.length > shown && (
        <button type="button" onClick={() => setShown(shown + 5 * PAGE)}>
          {words.showMore}
        </button>
      )}
    </section>
  );
}
