import "../../../ui/widgets/search.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useOnce } from "../../../app/hooks";
import { phone, save } from "../../../app/phone";
import { now } from "../../../app/time";
import type { Join } from "../../../store/join";
import type { Ledger } from "../../../store/ledger";
import { plain } from "../../../words/search";
import { ago, clockTime } from "../../../words/time";
import { words } from "../../../words/words";
import { type Member, search } from "../roster/members";
import { type Device, fetchEveryDevice } from "./deviceList";
import { type Access, type PhoneRow, phoneRows, revoke } from "./phoneRows";
import { deviceWords } from "./words";

const PAGE = 20;

const latest = (accesses: Access[], key: "joined_at" | "last_sync_at") =>
  Math.max(...accesses.map((access) => access[key] ?? 0));

function Row(props: PhoneRow & { join: Join; owner: string }): JSX.Element {
  const { join, owner, state, shown, revocable } = props;
  const once = useOnce();
  const [joined, synced] = [latest(shown, "joined_at"), latest(shown, "last_sync_at")];
  const facts = [
    shown[0]?.name,
    deviceWords.joined(clockTime(joined, now())),
    synced ? words.synced(ago(synced, now())) : words.neverSynced,
  ];
  return (
    <li>
      <b>{owner}</b> {state && <span class="badge">{deviceWords.states[state]}</span>}
      {joined > 0 && <p class="soft">{facts.filter(Boolean).join(" · ")}</p>}
      {revocable.length > 0 && (
        <details>
          <summary>{deviceWords.revoke}</summary>
          <div class="card harm stack">
            <p>
              {deviceWords.revokeWarning} {!joined && deviceWords.revokeUnseen}{" "}
              {revocable.some(({ character }) => !character) && deviceWords.revokeReferee}
            </p>
            <button
              type="button"
              onClick={() => once(() => save((tx) => revoke(tx, join.id, revocable)))}
            >
              {deviceWords.revokeForGood}
            </button>
          </div>
        </details>
      )}
    </li>
  );
}

interface Props {
  join: Join;
  roster: Member[];
  /** The game's. */
  ledger: Ledger;
}

/** A row for each phone. Only the server knows the players'. Revoking is a change, so it can wait for a signal. */
export function Devices({ join, roster, ledger }: Props): JSX.Element {
  const [devices, setDevices] = useState<Device[] | null>();
  const [query, setQuery] = useState("");
  const [shown, setShown] = useState(PAGE);
  const load = () =>
    fetchEveryDevice(join.id).then(setDevices, () => setDevices((old) => old ?? null));
  useEffect(() => void load(), [join.lastSync]);
  const rows = useMemo(() => {
    const members = new Map(roster.map((member) => [member.character, member]));
    const own = phone.joins.map(({ device }) => device);
    return phoneRows(devices ?? null, ledger.changes, own)
      .map((row) => {
        const referee = row.shown.some(({ character }) => !character);
        const played = row.shown.flatMap(({ character }) =>
          character ? (members.get(character) ?? { name: words.tabs.sheet, key: "" }) : [],
        );
        const titles = referee ? [row.referee, words.tabs.referee] : [];
        const names = new Set([...titles, ...played.map(({ name }) => name)]);
        const owner = [...names].filter(Boolean).join(" · ");
        const key = plain(`${owner}\n${row.shown[0]?.name ?? ""}`) + played.map(({ key }) => key);
        return { row, owner, key, referee };
      })
      .sort((a, b) => +b.referee - +a.referee || (a.key < b.key ? -1 : 1));
  }, [devices, roster, ledger]);
  const found = search(rows, query);
  return (
    <section class="card stack" aria-label={deviceWords.devices}>
      <h2>{deviceWords.devices}</h2>
      {devices ? (
        <input
          type="search"
          aria-label={deviceWords.search}
          placeholder={deviceWords.searchHint}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      ) : (
        <p role="status">
          {devices === null ? deviceWords.needsSignal : deviceWords.loading}{" "}
          {rows.length > 0 && deviceWords.refereesOnly}
        </p>
      )}
      {devices === null && (
        <button
          type="button"
          onClick={() => {
            setDevices(undefined);
            load();
          }}
        >
          {deviceWords.retry}
        </button>
      )}
      <ul class="list">
        {found.slice(0, shown).map(({ row, owner }) => (
          <Row key={row.id} {...row} {...{ join, owner }} />
        ))}
      </ul>
      {found.length > shown && (
        <button type="button" onClick={() => setShown(shown + 5 * PAGE)}>
          {deviceWords.showMore}
        </button>
      )}
    </section>
  );
}
