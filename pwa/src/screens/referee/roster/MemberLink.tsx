import { Fragment, type JSX } from "preact";
import { Arms } from "../../../ui/widgets/Arms";
import { conditionName } from "../../../words/conditionName";
import { dotted } from "../../../words/lists";
import { ago } from "../../../words/time";
import { words } from "../../../words/words";
import { refereeWords } from "../words";
import { characterAddress, type Member } from "./members";

export const whoPlays = ({
  type,
  player,
  group,
}: Pick<Member, "type" | "player" | "group">): string =>
  dotted(type === "npc" && refereeWords.filters.npc, player, group);

interface Props {
  member: Member;
  now: number;
  /** One more badge, about its phone. */
  notice?: string | undefined;
}

/** Only the player's own changes are news: a referee's say nothing of what that phone holds. */
export const playerNews = ({ playerNews }: Pick<Member, "playerNews">, now: number): string =>
  playerNews ? refereeWords.playerNews(ago(playerNews, now)) : refereeWords.noPlayerNews;

/** What is not as usual about a character, gravest first. */
export function troubles(member: Member): string[] {
  const { status, conditions, effects, fault } = member;
  if (fault) return [refereeWords.fault];
  const suffered = conditions.concat(effects).map(conditionName);
  return [
    status === "well" ? "" : words.status[status],
    ...new Set(suffered),
    member.approved ? "" : refereeWords.filters.unapproved,
  ].filter(Boolean);
}

export function Badges({ member }: { member: Member }): JSX.Element {
  const grave = member.status !== "well";
  return (
    <>
      {troubles(member).map((text, index) => (
        <Fragment key={text}>
          <span class={grave && !index ? "badge grave" : "badge"}>{text}</span>{" "}
        </Fragment>
      ))}
    </>
  );
}

/** A character in a list: who it is, how it fares, and how old the player's news is. */
export function MemberLink({ member, now, notice }: Props): JSX.Element {
  return (
    <a class="member with-arms" href={`#${characterAddress(member)}`}>
      <Arms name={member.name} group={member.group} />
      <span>
        <b>{member.name}</b> <small>{whoPlays(member)}</small>
      </span>{" "}
      <span class="row">
        <Badges member={member} />
        {notice && <span class="badge">{notice}</span>}
        <small>
          {words.pools.hp} {member.fault ? "?" : member.pools.hp.current}
          {member.playerNews > 0 && ` · ${ago(member.playerNews, now)}`}
        </small>
      </span>
    </a>
  );
}
