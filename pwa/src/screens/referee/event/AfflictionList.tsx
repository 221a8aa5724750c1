import type { JSX } from "preact";
import { useNow } from "../../../app/hooks";
import { type Condition, hasKilled } from "../../../rules/conditions";
import { timeLeft } from "../../../rules/urgency";
import { BARE, samePlace } from "../../../store/ledger";
import { endText } from "../../../ui/conditions/Countdown";
import { Arms } from "../../../ui/widgets/Arms";
import { Emblem } from "../../../ui/widgets/Emblem";
import { Icon } from "../../../ui/widgets/Icon";
import { conditionName } from "../../../words/conditionName";
import { conditionWords } from "../../../words/conditions/words";
import { stopwatch } from "../../../words/stopwatch";
import { playerNews } from "../roster/MemberLink";
import { characterAddress } from "../roster/members";
import type { Affliction } from "./afflictions";
import { eventWords } from "./words";

export function Deadline({ condition }: { condition: Condition }): JSX.Element {
  const now = useNow(condition.lethal ? 500 : 0);
  const killed = hasKilled(condition, now);
  const left = condition.lethal && !killed && timeLeft(condition, now);
  return (
    <span class="deadline">
      {!!left && <b class="figure">{stopwatch(left)}</b>} {endText(condition, now)}
    </span>
  );
}

/** A remedy is entered on the player's phone, so only that phone's changes refresh the news. */
export function AfflictionList({ all, now }: { all: Affliction[]; now: number }): JSX.Element {
  return (
    <ul class="tiles">
      {all.map(({ member, condition }) => (
        <li key={member.character + condition.id}>
          <a
            class={`card row${condition.lethal ? " harm" : ""}`}
            href={
              samePlace(member, BARE)
                ? `#/roll/result/${condition.id}/bare`
                : `#${characterAddress(member)}`
            }
          >
            {samePlace(member, BARE) ? (
              <Icon name="people" />
            ) : (
              <Arms name={member.name} group={member.group} />
            )}
            <span class="grow">
              <b>{member.name}</b> {member.player && <span>{member.player} </span>}
              <small>
                {condition.lethal && !condition.danger ? (
                  <Icon name="heart" />
                ) : (
                  <Emblem
                    category={condition.entry?.category}
                    danger={condition.danger ?? undefined}
                  />
                )}{" "}
                {conditionName(condition)}
                {condition.outcome && ` · ${conditionWords.outcomes[condition.outcome]}`}
                {condition.entry?.words?.effect && ` · ${condition.entry.words.effect}`}
              </small>
            </span>{" "}
            <Deadline condition={condition} />{" "}
            <small class="footnote">
              {samePlace(member, BARE) ? eventWords.onlyHere : playerNews(member, now)}
            </small>
          </a>
        </li>
      ))}
    </ul>
  );
}
