import { TOLERANCE_MS } from "../store/database";
import { phone, refresh, save, store } from "./phone";

/** The phone's time, corrected by its last known offset from the server. */
export const now = (): number => Date.now() + phone.preferences.offset;

const WATCH_MS = 250;

/** While the app is on screen, notice a deadline, a refill hour, or the system clock being changed. */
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
    if (Math.abs(jump) > TOLERANCE_MS && (jump < 0 || navigator.maxTouchPoints)) {
      import("../store/clock").then(({ absorbJump }) => save((tx) => absorbJump(tx, jump, offset)));
    } else if (store.hasExpired(now())) refresh();
  }, WATCH_MS);
}
