import { render } from "preact";
import { watchOffline } from "./phone/offline";
import { phone, refresh, subscribe } from "./phone/phone";
import { watchClock } from "./phone/time";
import { App } from "./shell/App";
import { preloadTabs } from "./shell/screens";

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

refresh().then(() => {
  render(<App />, document.body);
  requestAnimationFrame(() => setTimeout(afterFirstPaint, 50));
});
