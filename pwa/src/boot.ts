// The page's own script. It shows the screen's still, if there is one, and then fetches the app.
import type { Stills } from "./stills";
import { stopwatch } from "./words/stopwatch";

/** From a copy of the preference that can be read at once. */
function setTheme(): void {
  document.documentElement.dataset.theme =
    localStorage.theme || (matchMedia("(prefers-color-scheme:dark)").matches ? "dark" : "sunlight");
}

/** Until the app has started, each tap on a control waits its turn. */
function holdTaps(): void {
  const held: [HTMLElement, string | null][] = [];
  const nameOf = (control: Element) => control.getAttribute("aria-label") ?? control.textContent;
  const hold = (event: Event) => {
    const control = (event.target as Element).closest<HTMLElement>("button,a");
    if (!control) return;
    event.preventDefault();
    held.push([control, nameOf(control)]);
  };
  addEventListener("click", hold, true);
  self.releaseTaps = () => {
    removeEventListener("click", hold, true);
    for (const [control, name] of held)
      if (control.isConnected && nameOf(control) === name) control.click();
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
