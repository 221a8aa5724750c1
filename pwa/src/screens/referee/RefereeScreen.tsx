import "./referee.css";
import type { JSX } from "preact";
import { loadGame } from "../../app/character";
import { useNow, useStored } from "../../app/hooks";
import { phone } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import { keysOf } from "../../rules/tables";
import type { Join } from "../../store/join";
import { onDemand } from "../../ui/frame/onDemand";
import { Icon } from "../../ui/widgets/Icon";
import { Title } from "../../ui/widgets/Title";
import { words } from "../../words/words";
import type { RefereeProps } from "./props";
import { toReview } from "./roster/members";
import { useRoster } from "./roster/useRoster";
import { CarryOver, REFEREE_SCREENS } from "./screens";
import { refereeWords } from "./words";

const Download = onDemand(
  async () => (await import("../../ui/sync/Download" /* pack: player */)).Download,
);

const ICONS = {
  roster: { name: "people" },
  board: { path: "M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18" },
  review: { name: "notice" },
  group: { name: "roll" },
  scan: { path: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5m4-3h8" },
  more: { path: "M4 6h16M4 12h16M4 18h16" },
} as const;
const ADDRESSES: Record<string, string> = { roster: "#/referee", scan: "#/scan" };
const ROSTER_SCREENS = ["", "character", "new", "walk-in"];

/** The screens of the field, each one tap away. The others are under "more". */
function Sections({ name, roster, game }: RefereeProps & { name: string }): JSX.Element {
  const time = useNow(5000);
  const waiting = roster.reduce((sum, each) => sum + toReview(each, time), game.review.length);
  const current = ROSTER_SCREENS.includes(name) ? "roster" : name in ICONS ? name : "more";
  return (
    <nav class="sections no-print" aria-label={words.tabs.referee}>
      {keysOf(ICONS).map((section) => (
        <a
          key={section}
          href={ADDRESSES[section] ?? `#/referee/${section}`}
          aria-current={section === current ? "page" : undefined}
        >
          <Icon {...ICONS[section]} />
          {refereeWords.sections[section]}{" "}
          {section === "review" && waiting > 0 && <b>{waiting > 99 ? "99+" : waiting}</b>}
        </a>
      ))}
    </nav>
  );
}

function Frame({ join, path: [asked = "", ...path] }: ScreenProps & { join: Join }) {
  const game = useStored((tx) => loadGame(tx, join.id));
  const roster = useRoster(join.id);
  const name = REFEREE_SCREENS.has(asked) ? asked : "";
  const Screen = REFEREE_SCREENS.get(name);
  if (!game || !roster || !Screen) return null;
  const props = { join, game, roster, path };
  return (
    <>
      <Sections name={name} {...props} />
      {join.download && <Download join={join} />}
      <Screen {...props} />
      {game.event > 1 && <CarryOver {...props} />}
    </>
  );
}

export function RefereeScreen({ path }: ScreenProps): JSX.Element {
  const join = phone.refereeing;
  if (join) return <Frame key={join.id} join={join} path={path} />;
  return (
    <>
      <Title text={words.tabs.referee} />
      <p>{refereeWords.needsCode}</p>
      <a class="button primary" href="#/join">
        {words.joinGame}
      </a>
    </>
  );
}
