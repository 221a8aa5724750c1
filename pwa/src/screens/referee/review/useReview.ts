import { useMemo } from "preact/hooks";
import type { Play } from "../../../app/character";
import type { ReviewItem } from "../../../rules/history";
import { foldReviewed } from "../../../rules/review";

/** What a character has in review. */
export const useReview = (play: Play | null): ReviewItem[] =>
  useMemo(
    () =>
      (play &&
        foldReviewed(play.ledger.changes, play.game.settings, play.now, false, play.game.grimoire)
          ?.review) ??
      [],
    [play?.sheet],
  );
