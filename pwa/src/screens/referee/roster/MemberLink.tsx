import type { JSX } from "preact";
import { isDue } from "../../../rules/conditions";
import { conditionName } from "../../../words/conditionName";
import { ago } from "../../../words/time";
import { words } from "../../../words/words";
import { refereeWords } from "../words";
import { characterAddress, type Member, memberStatus } from "./members";

export const whoPlays = ({
  type,
  player,
  group,
}: Pick<Member, "type" | "player" | "group">): string =>
  [type === "npc" && refereeWords.filters.npc, player, group].filter(Boolean).join(" · ");

/** A character in a list: who it is, how it fares, and how old that news is. */
export function MemberLink({ member, now }: { member: Member; now: number }): JSX.Element {
  const status = memberStatus(member, now);
  const suffered = member.conditions.filter((c) => c.lethal || !isDue(c, now)).map(conditionName);
  const badges = [...new Set(suffered), !member.approved && refereeWords.filters.unapproved];
  return (
    <a class="member" href={`#${characterAddress(member)}`}>
      <span>
        <b>{member.name}</b> <small>{whoPlays(member)}</small>
      </span>{" "}
      <span class="row">
        {status !== "well" && <span class="badge grave">{words.status[status]}</span>}{" "}
        {badges.filter(Boolean).map((badge) => (
          <span key={badge} class="badge">
            {badge}
          </span>
        ))}{" "}
        <small>
          {words.pools.hp} {member.hp} · {ago(member.news, now)}
        </small>
      </span>
    </a>
  );
}
