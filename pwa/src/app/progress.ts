// One bar for all long work on the store. It is outside the app's tree, so it redraws no screen.
import "./progress.css";
import { progress } from "../store/progress";
import { words } from "../words/words";

/** Quicker work ends with no bar. */
const DELAY_MS = 300;

const bar = Object.assign(document.createElement("progress"), { className: "working" });
let since: number | undefined;

progress.show = (share) => {
  since = share === undefined ? undefined : (since ?? performance.now());
  if (since === undefined || performance.now() - since < DELAY_MS) return bar.remove();
  bar.value = share ?? 0;
  bar.setAttribute("aria-label", words.wait);
  if (!bar.isConnected) document.body.append(bar);
};
