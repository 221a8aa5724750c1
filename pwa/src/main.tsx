import { render } from "preact";
import { watchOffline } from "./phone/offline";
import { phone, refresh, subscribe } from "./phone/phone";
import { watchClock } from "./phone/time";
import { App } from "./shell/App";
import { currentPath } from "./shell/route";
import { preloadTabs, SCREENS } from "./shell/screens";

/** A phone that has joined no game never loads the sync client. */
function syncOnceJoined(): void {
  const start = async () => {
    // A load that fails is tried again at the next redraw.
    if (phone.joins.length) (await import("./sync/scheduler").catch(() => null))?.startSync();
  };
  subscribe(start);
  start();
}

/** Work that the first screen must not wait for. */
function afterFirstPaint(): void {
  watchOffline();
  watchClock();
  preloadTabs();
  syncOnceJoined();
}

// A screen that loads on demand does so while the store opens, and needs longer to itself.
const preload = SCREENS.get(currentPath()[0] ?? "")?.preload;
refresh().then(() => {
  render(<App />, document.body);
  requestAnimationFrame(() => setTimeout(afterFirstPaint, preload ? 400 : 50));
});
preload?.();
