import type { JSX } from "preact";
import { loadGame } from "../../app/character";
import { useStored } from "../../app/hooks";
import { phone, prefer } from "../../app/phone";
import { keysOf } from "../../rules/tables";
import { Title } from "../../ui/widgets/Title";
import { words } from "../../words/words";
import type { RefereeProps } from "./props";
import { refereeWords } from "./words";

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

/** `#/referee/more`: what a referee needs before and after the game, rather than during it. */
export function MoreScreen({ join, game }: RefereeProps): JSX.Element {
  return (
    <>
      <Title text={game.name || words.tabs.referee} />
      <GameSwitch current={join.id} />
      <div class="grid menu play">
        {keysOf(refereeWords.more).map((name) => (
          <a key={name} class="button tall" href={`#/referee/${name}`}>
            {refereeWords.more[name][0]} <small>{refereeWords.more[name][1]}</small>
          </a>
        ))}
      </div>
    </>
  );
}
