import type { JSX } from "preact";
import { loadGame } from "../../app/character";
import { useStored } from "../../app/hooks";
import { phone, prefer } from "../../app/phone";
import { keysOf } from "../../rules/tables";
import { Icon } from "../../ui/widgets/Icon";
import { Title } from "../../ui/widgets/Title";
import { words } from "../../words/words";
import { FirstName } from "./FirstName";
import type { RefereeProps } from "./props";
import { refereeWords } from "./words";

const PLAYER_TABS = ["sheet", "roll", "grapple", "rules"] as const;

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
      <div class="grid menu play">
        {keysOf(refereeWords.more).map((name) => (
          <a key={name} class="button tall" href={name === "scan" ? "#/scan" : `#/referee/${name}`}>
            {refereeWords.more[name][0]} <small>{refereeWords.more[name][1]}</small>
          </a>
        ))}
      </div>
    </>
  );
}
