// A tap may change the screen, and a second one on the same spot would then land on anything.

/** A second tap sooner than this is a slip, even on the same control. */
const SLIP_MS = 350;
/** Until then, it is still meant for the first control, and not for one that took its place. */
const SLOW_TAP_MS = 1100;
const CONTROLS = "button,a,summary,[type=checkbox]";

/**
 * After a tap on a control, an unseen shield covers that spot and takes the next. A control marked
 * `data-repeats`, such as a counter's − and +, needs none: it stays in place, and all its taps count.
 */
export function guardTaps(): void {
  const shield = document.documentElement.appendChild(document.createElement("span"));
  shield.className = "shield";
  const cover = ({ target, detail, clientX: x, clientY: y }: MouseEvent) => {
    // A key press has no `detail`, and no spot.
    const tapped = detail && (target as Element).closest(CONTROLS);
    if (!tapped) return;
    for (const earlier of shield.getAnimations()) earlier.cancel();
    if (tapped.matches("[data-repeats]")) return;
    const text = tapped.textContent;
    // Unlike a timer, this starts with the next frame, however long a slow phone takes to draw it.
    // A transform needs no layout.
    const spot = `translate(${x}px,${y}px)`;
    const hold = (ms: number) => shield.animate({ transform: [spot, spot] }, ms);
    const clock = shield.animate(null, SLOW_TAP_MS);
    const watch = () => {
      if (clock.playState !== "running") return;
      const beneath = document.elementFromPoint(x, y)?.closest(CONTROLS);
      const replaced = beneath && (beneath !== tapped || beneath.textContent !== text);
      if (replaced) hold(SLOW_TAP_MS - Number(clock.currentTime));
      else requestAnimationFrame(watch);
    };
    hold(SLIP_MS).onfinish = watch;
  };
  document.addEventListener("click", cover, true);
}
