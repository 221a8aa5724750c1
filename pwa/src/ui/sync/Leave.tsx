import type { JSX } from "preact";
import { phone, save } from "../../app/phone";
import { leave, waitingIn } from "../../exchange/sync/outbox";
import type { Join } from "../../store/join";
import { lostBy } from "../../store/join";
import { joinWords } from "../../words/sync/words";
import { Confirm } from "../widgets/Confirm";

/** Takes one access off the phone, after saying what only this phone may hold. */
export function Leave({ join, label }: { join: Join; label: string }): JSX.Element {
  const waiting = waitingIn(phone.waiting, join.id);
  const atStake = waiting + lostBy(join);
  const warning =
    join.refused && join.refused !== "erased"
      ? joinWords.leaveUnsure
      : atStake
        ? joinWords.leaveUnsafe(atStake)
        : joinWords.leaveSafe;
  const action = atStake ? joinWords.eraseAnyway : joinWords.erase;
  const erase = () => save((tx) => leave(tx, join.id, waiting));
  return <Confirm label={label} warning={warning} action={action} onConfirm={erase} />;
}
