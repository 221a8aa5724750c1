import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Play } from "../../app/character";
import { announce } from "../../app/phone";
import { actionsFrom } from "../../app/undo";
import type { Change, Data } from "../../rules/changes";
import { type Condition, type Ending, effectOf, hasKilled } from "../../rules/conditions";
import { readDice } from "../../rules/resistances";
import { BARE, samePlace } from "../../store/ledger";
import { ConditionCard, whatHappens } from "../../ui/conditions/ConditionCard";
import { GameStop } from "../../ui/conditions/GameStop";
import { Later } from "../../ui/frame/Later";
import { UndoLast } from "../../ui/sheet/UndoLast";
import { Die } from "../../ui/widgets/Die";
import { Icon } from "../../ui/widgets/Icon";
import { Title } from "../../ui/widgets/Title";
import { conditionWords } from "../../words/conditions/words";
import { rollWords } from "../../words/roll/words";
import { lengthText } from "../../words/time";
import { words } from "../../words/words";

function Dice({ roll }: { roll: Data["roll"] }): JSX.Element {
  const [successes, plain] = readDice(roll.score, roll.dice, false);
  const sides = roll.countdown_face && effectOf(roll)?.countdown_die;
  const lines = [
    plain === roll.outcome ? rollWords.successes(successes, roll.score) : rollWords.critical,
    sides && roll.length && rollWords.countdown(sides, lengthText(roll.length)),
    roll.entered && rollWords.entered,
  ];
  return (
    <div class="card call row thrown">
      <Die face={roll.dice[0]} />
      <Die face={roll.dice[1]} />
      <div class="grow soft">{lines.map((line) => line && <p key={line}>{line}</p>)}</div>
    </div>
  );
}

function Ended({ how, condition }: { how: Ending; condition?: Condition }): JSX.Element {
  const rule = how === "saved" ? "saves" : how === "resisted" ? "roll" : condition?.danger;
  return (
    <section class={`card stack ended ${how === "fatal" ? "harm" : "good"}`}>
      <Icon name={how === "fatal" ? "notice" : "check"} />
      <h2>{rollWords.endings[how]}</h2>
      {condition?.nature ? (
        <b class="prose">{condition.nature}</b>
      ) : (
        condition && effectOf(condition)?.insight && <p>{rollWords.insight}</p>
      )}
      <a class="button quiet" href={`#/rules/${rule}`}>
        {conditionWords.seeRule}
      </a>
    </section>
  );
}

function stored(play: Play | null, id: string): { change?: Change; cancelled?: boolean } {
  const actions = play && actionsFrom(play.ledger, id, false);
  const change = actions?.find(id);
  return { change, cancelled: change && !actions?.isLive(change) };
}

/** The screen to show a neighbour. It reads a stored roll, so reloading it rolls nothing. */
export function RollResult({ play, id }: { play: Play | null; id: string }): JSX.Element {
  const { change, cancelled } = useMemo(() => stored(play, id), [play?.ledger, id]);
  const roll = change?.kind === "roll" ? change.data : undefined;
  const condition = play && [...play.sheet.conditions, ...play.sheet.past].find((c) => c.id === id);
  const saved = change?.kind === "adjust" && change.data.pool === "saves" && !cancelled;
  const ward = change?.kind === "use" && !cancelled && change.data.name;
  const outcome = condition?.outcome ?? roll?.outcome;
  const title = outcome
    ? conditionWords.outcomes[outcome]
    : saved
      ? words.save
      : ward || words.roll.title;
  const ending = saved ? "saved" : ward ? "resisted" : condition?.ended;
  const killed = play && condition && hasKilled(condition, play.now);
  const said = ending
    ? rollWords.endings[ending]
    : condition && whatHappens(condition, play?.referee);
  useEffect(() => announce(said && !killed ? `${title}. ${said}` : ""), [said, killed]);
  // A partial success that kills must not be headed like good news.
  const dying = condition?.lethal && !ending;
  const status = ending === "fatal" ? "dead" : killed ? "dead_unconfirmed" : dying && "dying";
  const bare = !!play && samePlace(play, BARE);
  return (
    <div class={status ? "stack lethal-result" : ending ? "stack" : "stack held-result"}>
      <Title text={status ? words.status[status] : title} />
      {roll && <Dice roll={roll} />}
      {roll && outcome !== roll.outcome && <p class="note">{rollWords.overridden}</p>}
      {ending ? (
        <Ended how={ending} condition={condition ?? undefined} />
      ) : play && condition ? (
        <ConditionCard play={play} condition={condition}>
          {condition.lethal && <GameStop play={play} shown={condition} />}
        </ConditionCard>
      ) : (
        <p class="card">
          {cancelled ? `${rollWords.cancelled} ${bare ? "" : rollWords.logged}` : rollWords.gone}
        </p>
      )}
      <Later onArrival>
        <div class="grid play">
          {!bare && (
            <a class="button" href="#/sheet">
              {rollWords.toSheet}
            </a>
          )}
          <a class="button" href={bare ? "#/roll/bare" : "#/roll"}>
            {rollWords.again}
          </a>
        </div>
        {play && change && <UndoLast play={play} roll={id} />}
      </Later>
    </div>
  );
}
