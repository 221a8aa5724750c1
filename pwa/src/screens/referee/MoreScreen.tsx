import type { JSX } from "preact";
import { loadGame } from "../../app/character";
import { useStored } from "../../app/hooks";
import { phone, prefer } from "../../app/phone";
import { keysOf } from "../../rules/tables";
import { Icon } from "../../ui/widgets/Icon";
import { Title } from "../../ui/widgets/Title";
import { words } from "../../words/words";
import { FirstName } from "./FirstName";
import { GuideLink } from "./GuideLink";
import type { RefereeProps } from "./props";
import { refereeWords } from "./words";

const PLAYER_TABS = ["sheet", "roll", "grapple", "rules"] as const;

const ICONS: Record<string, string> = {
  scan: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5m4-3h8",
  "catch-up": "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4",
  game: "M5 21V3m0 1h14l-4 4.5 4 4.5H5",
  access: "M7.5 12a4.5 4.5 0 1 0 .01 0M11 13 21 3m-3 3 3 3m-6 0 2 2",
  effects: "M19 17V3H7a2 2 0 0 0-2 2v14a2 2 0 0 1 2-2h12v4H7a2 2 0 0 1-2-2M12 6l3 4-3 4-3-4z",
  items: "M9 8 7 3h10l-2 5zm0 0c-7 6-7 13 0 13h6c7 0 7-7 0-13",
  import: "M12 3v12m-5-5 5 5 5-5M4 16v4h16v-4",
  paper: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  ready: "M7 2h10v20H7zM9.5 12l2 2 3-4",
  export: "M12 15V3M7 8l5-5 5 5M4 16v4h16v-4",
  wrapup: "M20 14A8.5 8.5 0 1 1 10 4c-2 7 3 12 10 10z",
};

function GameSwitch({ current }: { current: string }): JSX.Element | null {
  const joins = phone.joins.filter(({ role }) => role === "referee");
  const games = useStored((tx) => Promise.all(joins.map(({ id }) => loadGame(tx, id))));
  if (joins.length < 2) return null;
  return (
    <fieldset>
      <legend>{refereeWords.switchGame}</legend>
      <div class="grid">
        {joins.map(({ id }, index) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === current}
            onClick={() => prefer({ refereeing: id })}
          >
            {games?.[index]?.name || refereeWords.more.game[0]}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** `#/referee/more`: the player's tabs, and all that the referee's five leave out. */
export function MoreScreen({ join, game }: RefereeProps): JSX.Element {
  const hasItems = game.grimoire.entries.some(({ item }) => item);
  const screens = keysOf(refereeWords.more).filter((name) => name !== "items" || hasItems);
  return (
    <>
      <Title text={game.name || words.tabs.referee} />
      <section class="grid player-tabs" aria-label={refereeWords.playerSide}>
        {PLAYER_TABS.map((tab) => (
          <a key={tab} class="button tall" href={`#/${tab}`}>
            <Icon name={tab} />
            {words.tabs[tab]}
          </a>
        ))}
      </section>
      <FirstName join={join} always />
      <GameSwitch current={join.id} />
      <div class="grid menu more play">
        {screens.map((name) => (
          <a key={name} class="button tall" href={name === "scan" ? "#/scan" : `#/referee/${name}`}>
            {ICONS[name] ? <Icon path={ICONS[name]} /> : <Icon name="besace" />}
            {refereeWords.more[name][0]} <small>{refereeWords.more[name][1]}</small>
          </a>
        ))}
      </div>
      <GuideLink />
    </>
  );
}
