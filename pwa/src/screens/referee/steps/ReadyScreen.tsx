import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useStored } from "../../../app/hooks";
import { syncNow } from "../../../app/scheduler";
import { refereesOf } from "../../../rules/referees";
import { keysOf } from "../../../rules/tables";
import { gameOf } from "../../../store/ledger";
import { Title } from "../../../ui/widgets/Title";
import { hostingWords } from "../../../words/hosting/words";
import { words } from "../../../words/words";
import type { RefereeProps } from "../props";
import { whoPlays } from "../roster/MemberLink";
import { characterAddress } from "../roster/members";
import { useDevices } from "../useDevices";
import { refereeWords } from "../words";
import { unready, unreadyReferees, whyUnready } from "./unready";

/** `#/referee/ready`: whom to write to before an event, as of this phone's last sync. */
export function ReadyScreen({ join, roster }: RefereeProps): JSX.Element {
  const devices = useDevices(join);
  const names = useStored(async (tx) =>
    refereesOf((await tx.ledger(gameOf({ join: join.id }))).changes),
  );
  useEffect(() => void syncNow(), []);
  const rows = [
    ...unreadyReferees(devices ?? [], join.device).map((device) => ({
      lack: whyUnready([device]),
      address: "/referee/access",
      name: names?.get(device.author ?? "")?.name ?? device.name,
      detail: words.tabs.referee,
    })),
    ...(devices ? unready(roster, devices) : []).map(([member, lack]) => ({
      lack,
      address: characterAddress(member),
      name: member.name,
      detail: whoPlays(member),
    })),
  ];
  return (
    <>
      <Title text={refereeWords.more.ready[0]} back="/referee" />
      {devices && !rows.length && (
        <p class="card good">{roster.length ? hostingWords.allReady : hostingWords.noPlayers}</p>
      )}
      <div class="columns">
        {keysOf(hostingWords.unready).map((lack) => {
          const [title, advice] = hostingWords.unready[lack];
          const listed = rows.filter((row) => row.lack === lack);
          return (
            listed.length > 0 && (
              <section key={lack} class="card" aria-label={title}>
                <h2>{words.labelled(title, `${listed.length}`)}</h2>
                <small>{advice}</small>
                <ul class="list members">
                  {listed.map(({ address, name, detail }) => (
                    <li key={address + name}>
                      <a class="member" href={`#${address}`}>
                        <b>{name}</b> <small>{detail}</small>
                      </a>
                    </li>
                  ))}
                </ul>
              </section>
            )
          );
        })}
      </div>
    </>
  );
}
