import { options, render } from "preact";
import { App } from "./App";
import { followCarriedCode } from "./app/carriedCode";
import { watchOffline } from "./app/offline";
import { phone, show, start, store, subscribe } from "./app/phone";
import { currentPath } from "./app/route";
import { guardTaps } from "./app/taps";
import { watchClock } from "./app/time";
import { preloadTabs, SCREENS } from "./routes";
import { ArmourLoss } from "./screens/sheet/SheetScreen";
import { isUrgent, preloadConditions } from "./ui/sheet/SheetView";

/** A phone that has entered no code never starts the sync client. */
function syncOnceJoined(): void {
  const sync = async () => {
    // A load that fails is tried again at the next redraw.
    if (phone.joins.length || phone.preferences.pending || phone.preferences.left?.length)
      (await import("./app/scheduler").catch(() => null))?.startSync();
  };
  subscribe(sync);
  sync();
}

/** A still leaves nothing to hurry for, and its taps must meet all that would answer them. */
const behindStill = self.releaseTaps && Promise.all([preloadConditions(), ArmourLoss.preload()]);

function draw(): void {
  render(<App />, document.body);
  if (!self.releaseTaps) return;
  show({ painted: true });
  setTimeout(self.releaseTaps);
}

/** The whole history is folded now, so that no tap has to. */
function warmUp({ playing } = phone): void {
  if (playing) store.read((tx) => tx.refold(playing)).catch(() => {});
}

/** Work that the first screen must not wait for. */
function afterFirstPaint(): void {
  show({ painted: true });
  watchOffline();
  watchClock();
  warmUp();
  preloadTabs();
  import("./stills").then(({ keepStills }) => keepStills()).catch(() => {});
  import("./app/progress").catch(() => {});
  syncOnceJoined();
}

// Effects, and so all that is `Later`, leave a tap's result the time to reach the screen.
options.requestAnimationFrame = (run) => setTimeout(run, 40);
store.open(self.opening).catch(() => {});
guardTaps();
followCarriedCode();
// A screen that loads on demand does so while the store opens, and needs longer to itself.
const preload = SCREENS.get(currentPath()[0] ?? "")?.preload;
start()
  .then(() => behindStill ?? (isUrgent() && preloadConditions()))
  .finally(() => {
    draw();
    requestAnimationFrame(() => setTimeout(afterFirstPaint, preload ? 400 : 50));
  });
preload?.();
