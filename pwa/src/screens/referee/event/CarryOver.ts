import { useEffect } from "preact/hooks";
import { useStored } from "../../../app/hooks";
import { save } from "../../../app/phone";
import { now } from "../../../app/time";
import type { RefereeProps } from "../props";
import { carryOver, leftBehind, startOf } from "./advance";

/** Brings into the current event what arrives late, such as another referee's walk-in. */
export function CarryOver({ join, game: { event }, roster }: RefereeProps): null {
  const start = useStored((tx) => startOf(tx, join.id, event), `${event}`);
  // In the middle of a download, a character's own `event` may be on the next page.
  const due = !!start && start <= now() && !join.download && leftBehind(roster, start).length;
  useEffect(() => {
    if (start && due) save((tx) => carryOver(tx, join.id, event, start));
  }, [due]);
  return null;
}
