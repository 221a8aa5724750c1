import type { ComponentChildren, JSX } from "preact";
import { useNow } from "../../../app/hooks";
import { onDemand } from "../../../ui/frame/onDemand";
import { Title } from "../../../ui/widgets/Title";
import { ago } from "../../../words/time";
import { words } from "../../../words/words";
import { useDeviceList } from "../access/deviceList";
import type { RefereeProps } from "../props";
import { characterAddress } from "../roster/members";
import { Award } from "../season/Award";
import { refereeWords } from "../words";
import { AfflictionList } from "./AfflictionList";
import { afflictions, carriesOver } from "./afflictions";
import { NewsAge } from "./BoardScreen";
import { NextEvent } from "./NextEvent";
import { silent } from "./silence";
import { eventWords } from "./words";

const Exports = onDemand(async () => (await import("../spreadsheets/ExportScreen")).Exports);

/** A longer list starts folded, so that the four counts fit one screen. */
const SHORT_LIST = 6;

function Part(props: {
  title: string;
  count: number;
  about?: string;
  children: ComponentChildren;
}) {
  const { title, count, about, children } = props;
  return (
    <section class="card stack" aria-label={title}>
      <h2>{words.labelled(title, count)}</h2>
      {about && <small>{about}</small>}
      {count > SHORT_LIST ? (
        <details>
          <summary>{eventWords.showList}</summary>
          {children}
        </details>
      ) : (
        count > 0 && children
      )}
    </section>
  );
}

function Unsynced({ join, roster, now }: RefereeProps & { now: number }): JSX.Element {
  const { devices: listed, fresh } = useDeviceList(join);
  const devices = (fresh && listed?.filter(({ id, left }) => id !== join.device && !left)) || null;
  const all = silent(roster, devices, now);
  const about = devices ? eventWords.byDevices : eventWords.bySheets;
  return (
    <Part title={eventWords.unsynced} count={all.length} about={about}>
      <ul class="list">
        {all.map(({ member, device, heard }) => (
          <li key={device?.id ?? member?.character}>
            <a class="member" href={`#${member ? characterAddress(member) : "/referee/access"}`}>
              <b>{member?.name ?? (device?.character ? words.types.player : words.tabs.referee)}</b>{" "}
              <small>
                {[member?.player, device?.name, heard ? ago(heard, now) : eventWords.never]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </a>
          </li>
        ))}
      </ul>
    </Part>
  );
}

/** `#/referee/wrapup`, and `/<number>` to start that event. */
export function WrapUpScreen(props: RefereeProps): JSX.Element {
  const { join, game, roster, path } = props;
  const now = useNow(5000);
  const number = Number(path[0]);
  if (number > 1 && number <= game.event + 1)
    return <NextEvent key={number} {...props} number={number} />;
  const killed = afflictions(roster, "killed", now);
  const curses = afflictions(roster, "lasting", now).filter(({ condition }) =>
    carriesOver(condition),
  );
  const items = roster.reduce(
    (sum, each) => sum + (each.archived ? 0 : each.review),
    game.review.length,
  );
  return (
    <>
      <Title text={eventWords.wrapUp(game.event)} back="/referee/more" />
      <NewsAge join={join} now={now} />
      <div class="grid wrap-up">
        <Unsynced {...props} now={now} />
        <Part title={eventWords.stages.killed} count={killed.length}>
          <AfflictionList all={killed} now={now} />
        </Part>
        <Part title={eventWords.curses} count={curses.length}>
          <AfflictionList all={curses} now={now} />
        </Part>
        <section class="card stack">
          <h2>{words.labelled(eventWords.otherItems, items)}</h2>
          {items + killed.length > 0 && (
            <a class="button" href="#/referee/review">
              {eventWords.settle}
            </a>
          )}
        </section>
      </div>
      <Award {...props} />
      <h2>{refereeWords.more.export[0]}</h2>
      <Exports {...props} />
      <a class="button primary play" href={`#/referee/wrapup/${game.event + 1}`}>
        {eventWords.nextEvent}
      </a>
    </>
  );
}
