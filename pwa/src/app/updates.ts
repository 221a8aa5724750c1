// Every start takes a downloaded update. A phone seldom closes an app, so one that stays open
// restarts by itself too, when that can cost nothing.
import { store } from "./phone";
import { currentPath } from "./route";
import { isKeptAwake } from "./wakeLock";

const CHECK_MS = 10 * 60_000;
/** While the phone holds a change that it cannot read. */
const URGENT_CHECK_MS = 30_000;
const UNTOUCHED_MS = 10_000;
/** Lets the sync that starts as the page is hidden go first. */
const HIDDEN_MS = 3000;

/** Screens that come back as they were from their address and the store. */
const RESTING = /^(|sheet|abilities|roll|roll\/result\/.*|grapple.*|rules.*|log|status|referee)$/;

function holdsInput(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>("input, textarea:not([readonly])");
  return [...fields].some((field) =>
    ["checkbox", "radio"].includes(field.type) ? field.checked : field.value,
  );
}

/** `check` looks for an update, and sets `offline.update` once one is downloaded. */
export function keepCurrent(offline: { update: boolean }, check: () => unknown): void {
  let [touched, checked, fingers] = [Date.now(), Date.now(), 0];
  const note = (event: Event) => {
    touched = Date.now();
    fingers = (event as TouchEvent).touches?.length ?? 0;
  };
  const signs = ["touchstart", "touchend", "touchcancel", "mousedown", "mousemove", "keydown"];
  for (const sign of [...signs, "click", "wheel", "visibilitychange"]) {
    addEventListener(sign, note, { capture: true, passive: true });
  }

  const isFree = () => {
    const idle = Date.now() - touched;
    if (document.hidden) return idle > HIDDEN_MS;
    return store.metNewer && idle > UNTOUCHED_MS && !fingers && !isKeptAwake();
  };

  let urgent = false;
  const timer = setInterval(() => {
    if (offline.update && isFree() && RESTING.test(currentPath().join("/")) && !holdsInput()) {
      clearInterval(timer);
      location.reload();
    }
    if (urgent !== store.metNewer || Date.now() - checked > (urgent ? URGENT_CHECK_MS : CHECK_MS)) {
      [urgent, checked] = [store.metNewer, Date.now()];
      check();
    }
  }, 1000);
}
