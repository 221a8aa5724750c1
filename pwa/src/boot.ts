// The page's own script. It shows the screen's still, if there is one, and then fetches the app.
import type { Stills } from "./stills";
import { stopwatch } from "./words/stopwatch";

/** From a copy of the preference that can be read at once. */
function setTheme(): void {
  document.documentElement.dataset.theme =
    localStorage.theme || (matchMedia("(prefers-color-scheme:dark)").matches ? "dark" : "sunlight");
}

/**
 * Until the app has started, taps wait their turn. Those on a − or a + all count. Any other may
 * change the screen, so only the first does: a second would have been aimed at what it replaces.
 */
function holdTaps(): void {
  const held: { control: Element; name?: string; tap: MouseEvent }[] = [];
  const nameOf = (control: Element) =>
    control.getAttribute("aria-label") ?? control.textContent?.replace(/\d+:\d+/, "");
  const repeats = (control: Element) => control.matches("[data-repeats]");
  const hold = (tap: MouseEvent) => {
    const control = (tap.target as Element).closest("button,a,summary");
    if (!control) return;
    tap.preventDefault();
    tap.stopPropagation();
    if (repeats(control) || held.every((each) => repeats(each.control)))
      held.push({ control, name: nameOf(control), tap });
  };
  const leave = () => {
    document.body.hidden = true;
  };
  addEventListener("click", hold, true);
  addEventListener("hashchange", leave);
  self.releaseTaps = () => {
    removeEventListener("click", hold, true);
    removeEventListener("hashchange", leave);
    document.body.hidden = false;
    // With its spot, so that the shield covers it.
    for (const { control, name, tap } of held)
      if (control.isConnected && nameOf(control) === name)
        control.dispatchEvent(new MouseEvent("click", tap));
  };
}

/** Says whether there was one that still holds. */
function drawStill(): boolean {
  const stills: Stills | null = JSON.parse(localStorage.stills ?? null);
  const html = stills?.screens[location.hash.slice(2) || "sheet"];
  if (!html || stills.madeBy !== APP_VERSION + navigator.language) return false;
  const now = Date.now() + stills.offset;
  if (now < stills.from || now >= stills.until) return false;
  document.documentElement.lang = stills.language;
  document.head.insertAdjacentHTML("beforeend", stills.styles);
  document.body.innerHTML = html;
  for (const clock of document.querySelectorAll<HTMLElement>("[data-deadline]"))
    clock.textContent = stopwatch(Number(clock.dataset.deadline) - now);
  holdTaps();
  return true;
}

/** The store opens while the app is on its way. Creating it is left to the app. */
function startApp(): void {
  const src = `/assets/first-${APP_VERSION}.js`;
  // A still with no app behind it would swallow taps.
  const onerror = () => document.body.replaceChildren();
  document.head.append(Object.assign(document.createElement("script"), { src, onerror }));
  self.opening = new Promise<IDBDatabase | undefined>((resolve) => {
    const request = indexedDB.open("besace");
    request.onupgradeneeded = () => request.transaction?.abort();
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => resolve(void event.preventDefault());
  }).catch(() => undefined);
}

let drawn = false;
try {
  setTheme();
  drawn = drawStill();
} catch {
  // Storage is blocked: the app says so when it starts.
}
if (drawn && !document.hidden) requestAnimationFrame(() => setTimeout(startApp));
else startApp();
