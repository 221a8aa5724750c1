import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useOnce } from "../../../app/hooks";
import { save } from "../../../app/phone";
import { now } from "../../../app/time";
import { liveCodes, newCode } from "../../../exchange/codes";
import { ofKind } from "../../../rules/changes";
import type { Join } from "../../../store/join";
import { GAME, gameOf, type Ledger } from "../../../store/ledger";
import type { Transaction } from "../../../store/transaction";
import { plain } from "../../../words/search";
import { ago, clockTime } from "../../../words/time";
import { words } from "../../../words/words";
import { type Member, search } from "../roster/members";
import { refereeWords } from "../words";
import { type Device, fetchDevices } from "./deviceList";

const PAGE = 20;

/** The code goes with the device, or the device would just join again. */
async function revoke(tx: Transaction, join: string, { id, character, code_id }: Device) {
  await tx.record(gameOf({ join }), { kind: "revoke", data: { device: id } });
  const ledger = await tx.ledger({ join, character: character ?? GAME });
  // A referee's phone has downloaded every later code too. A player's knows only its own.
  if (character && !liveCodes(ledger.changes).some((code) => code.id === code_id)) return;
  await tx.record(ledger, newCode(ledger.changes, character ? undefined : "referee"));
}

function DeviceRow(props: { join: Join; device: Device; owner: string; revoked: boolean }) {
  const { join, device, owner, revoked } = props;
  const once = useOnce();
  const synced = device.last_sync_at;
  const badge = revoked
    ? refereeWords.revoked
    : device.id === join.device && refereeWords.thisDevice;
  return (
    <li>
      <b>{owner}</b> {badge && <span class="badge">{badge}</span>}
      <p class="soft">
        {device.name && `${device.name} · `}
        {refereeWords.joined(clockTime(device.joined_at, now()))} ·{" "}
        {synced ? words.synced(ago(synced, now())) : words.neverSynced}
      </p>
      {!badge && (
        <details>
          <summary>{refereeWords.revoke}</summary>
          <div class="card harm stack">
            <p>
              {refereeWords.revokeWarning} {!device.character && refereeWords.revokeReferee}
            </p>
            <button
              type="button"
              onClick={() => once(() => save((tx) => revoke(tx, join.id, device)))}
            >
              {refereeWords.revokeForGood}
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

/** The one list that only the server has. Revoking is a change, so it can wait for a signal. */
export function Devices({ join, roster, ledger }: Props): JSX.Element {
  const [devices, setDevices] = useState<Device[] | null>();
  const [query, setQuery] = useState("");
  const [shown, setShown] = useState(PAGE);
  const load = () => fetchDevices(join.id).then(setDevices, () => setDevices((old) => old ?? null));
  useEffect(() => void load(), [join.lastSync]);
  const rows = useMemo(() => {
    const members = new Map(roster.map((member) => [member.character, member]));
    return (devices ?? [])
      .map((device) => {
        const member = members.get(device.character ?? GAME);
        const owner = device.character ? (member?.name ?? words.tabs.sheet) : words.tabs.referee;
        return { device, owner, key: `${member?.key ?? plain(owner)}\n${plain(device.name)}` };
      })
      .sort((a, b) => +!b.device.character - +!a.device.character || (a.key < b.key ? -1 : 1));
  }, [devices, roster]);
  const found = search(rows, query);
  const revoked = ofKind(ledger.changes, "revoke").map(({ data }) => data.device);
  return (
    <section class="card stack" aria-label={refereeWords.devices}>
      <h2>{refereeWords.devices}</h2>
      {devices ? (
        <input
          type="search"
          aria-label={refereeWords.search}
          placeholder={refereeWords.searchHint}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      ) : (
        <p role="status">
          {devices === null ? refereeWords.devicesNeedSignal : refereeWords.loading}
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
          {refereeWords.retry}
        </button>
      )}
      <ul class="list">
        {found.slice(0, shown).map(({ device, owner }) => (
          <DeviceRow
            key={device.id}
            revoked={device.revoked || revoked.includes(device.id)}
            {...{ join, device, owner }}
          />
        ))}
      </ul>
      {found.length > shown && (
        <button type="button" onClick={() => setShown(shown + 5 * PAGE)}>
          {refereeWords.showMore}
        </button>
      )}
    </section>
  );
}
