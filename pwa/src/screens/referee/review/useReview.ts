import { useMemo } from "preact/hooks";
import type { Play } from "../../../app/character";
import type { ReviewItem } from "../../../rules/history";
import { foldReviewed } from "../../../rules/review";
import type { Member } from "../roster/members";
import { surplusItems } from "./surplus";

/** What a character has in review. */
export const useReview = (play: Play | null, member: Member | undefined): ReviewItem[] =>
  useMemo(() => {
    if (!play) return [];
    const { ledger, game, now } = play;
    const own = foldReviewed(ledger.changes, game.settings, now, false, game.grimoire)?.review;
    return [...(own ?? []), ...surplusItems(member ?? {}, ledger.changes)];
  }, [play?.sheet, member?.surplus]);
