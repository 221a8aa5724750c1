import { render } from "preact";
import { watchOffline } from "./phone/offline";
import { refresh } from "./phone/phone";
import { watchClock } from "./phone/time";
import { App } from "./shell/App";
import { preloadTabs } from "./shell/screens";

/** Work that the first screen must not wait for. */
function afterFirstPaint(): void {
  watchOffline();
  watchClock();
  preloadTabs();
}

refresh().then(() => {
  render(<App />, document.body);
  requestAnimationFrame(() => setTimeout(afterFirstPaint, 50));
});
