import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useStored } from "../../../app/hooks";
import { phone } from "../../../app/phone";
import { setSteps } from "../../../app/steps";
import { isUnknownGame } from "../../../store/join";
import type { Transaction } from "../../../store/transaction";
import { onDemand } from "../../../ui/frame/onDemand";
import { joinWords } from "../../../words/sync/words";
import type { RefereeProps } from "../props";
import { useDevices } from "../useDevices";
import { refereeWords } from "../words";
import { unready, unreadyReferees } from "./unready";

const FirstSteps = onDemand<RefereeProps>(async () => (await import("../management")).FirstSteps);

/** Ticks off the two steps that leave no trace in the game. `screen` is the one on show. */
export function useStepsTaken(join: string, screen: string): void {
  const listed = phone.preferences.steps?.[join]?.hidden === false;
  useEffect(() => {
    if (!listed) return;
    if (screen === "game") setSteps(join, { settings: true });
    const printed = () => location.hash.includes("/cards") && setSteps(join, { cards: true });
    addEventListener("beforeprint", printed);
    return () => removeEventListener("beforeprint", printed);
  }, [listed, screen]);
}

function UnreadyLink({ join, roster }: RefereeProps): JSX.Element | null {
  const devices = useDevices(join);
  const count =
    devices && unready(roster, devices).length + unreadyReferees(devices, join.device).length;
  return (
    <a class="button quiet unready-link" href="#/referee/ready">
      {refereeWords.unready(count)}
    </a>
  );
}

/** In one read: `join` hears that a download is over before `roster` has its characters. */
function useIsNew({ join: { id }, roster }: RefereeProps): boolean {
  const read = async (tx: Transaction) => {
    const join = await tx.join(id);
    return !!join?.lastSync && !join.download && !(await tx.summaries(id)).some((s) => s.sheet);
  };
  return !!useStored(roster.length ? null : read, `${id} ${!roster.length}`);
}

/** What stands above the roster until the gate opens. */
export function Preparation(props: RefereeProps): JSX.Element {
  const { join, roster } = props;
  // Decided on arrival, so that the first check-in moves nothing under the finger.
  const [gateOpen] = useState(() => roster.some(({ present }) => present));
  const isNew = useIsNew(props);
  const hidden = phone.preferences.steps?.[join.id]?.hidden ?? !isNew;
  return (
    <>
      {isUnknownGame(join) && (
        <div class="card harm stack">
          <p>{joinWords.gameLost}</p>
          <a class="button primary" href="#/restore">
            {joinWords.putBack}
          </a>
        </div>
      )}
      {!hidden && !gateOpen && <FirstSteps {...props} />}
      {roster.length > 0 && !gateOpen && <UnreadyLink {...props} />}
    </>
  );
}
