import { useMemo } from "preact/hooks";
import type { Play } from "../../../app/character";
import type { ReviewItem } from "../../../rules/history";
import { oddPurchases } from "../../../rules/learning";
import { foldReviewed } from "../../../rules/review";
import type { Member } from "../roster/members";
import { surplusItems } from "./surplus";

function reviewOf({ ledger: { changes }, sheet, game, now }: Play): ReviewItem[] {
  const review = foldReviewed(changes, game.settings, now, false, game.grimoire)?.review ?? [];
  return review.concat(oddPurchases(changes, sheet, game));
}

/** What a character has in review. */
export const useReview = (play: Play | null, member: Member | undefined): ReviewItem[] =>
  useMemo(
    () => (play ? [...reviewOf(play), ...surplusItems(member ?? {}, play.ledger.changes)] : []),
    [play?.sheet, member?.surplus],
  );
