import { TOLERANCE_MS } from "../store/database";
import { phone, refresh, save } from "./phone";

/** The phone's time, corrected by its last known offset from the server. */
export const now = (): number => Date.now() + phone.preferences.offset;

const WATCH_MS = 500;

/** Notice the system clock being changed while the app is on screen. */
export function watchClock(): void {
  const gap = () => Date.now() - performance.now();
  // The steady clock may stop while a phone sleeps, so no reading spans a hidden page.
  let last: number | null = gap();
  document.addEventListener("visibilitychange", () => {
    last = null;
    if (!document.hidden) refresh();
  });
  setInterval(() => {
    if (document.hidden) return;
    const jump = Math.round(gap() - (last ?? gap()));
    last = gap();
    const { offset } = phone.preferences;
    // A laptop sleeps with its page on screen and its steady clock stopped: that is time passing.
    if (Math.abs(jump) <= TOLERANCE_MS || (jump > 0 && !navigator.maxTouchPoints)) return;
    import("../store/clock" /* pack: play */).then(({ absorbJump }) =>
      save((tx) => absorbJump(tx, jump, offset)),
    );
  }, WATCH_MS);
}
