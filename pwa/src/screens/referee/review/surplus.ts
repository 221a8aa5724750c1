// A gift that exists twice shows only across sheets, so no one character's fold can find it.
import { type Change, ofKind } from "../../../rules/changes";
import { addTo } from "../../../rules/groupBy";
import { item, liveChanges, type ReviewItem } from "../../../rules/history";
import type { Member } from "../roster/members";

/** The roster, where each taker of a gift that another took, or took back, has it in review. */
export function withSurplus(roster: Member[]): Member[] {
  const holders = new Map<string, Member[]>();
  for (const member of roster)
    for (const [gift, by] of Object.entries(member.gifts))
      if (by >= 0) addTo(holders, gift, member);
  if (!holders.size) return roster;
  return roster.map((member) => {
    const surplus = Object.entries(member.gifts).flatMap(([gift, by]) => {
      const others = holders.get(gift)?.filter((each) => each !== member) ?? [];
      return by > 0 && others.length ? { gift, others: others.map(({ name }) => name) } : [];
    });
    return surplus.length ? { ...member, surplus, review: member.review + surplus.length } : member;
  });
}

/** As review items, each with the change by which this character took the gift. */
export const surplusItems = ({ surplus = [] }: Partial<Member>, changes: Change[]): ReviewItem[] =>
  surplus.flatMap(({ gift, others }) => {
    const taken = ofKind(liveChanges(changes), "item").find(({ data }) => data.gift === gift);
    return taken ? { ...item("surplus", taken.id), others } : [];
  });
