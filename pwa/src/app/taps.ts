// A tap changes the screen, so the second half of a double tap could land on anything.

const DOUBLE_TAP_MS = 350;

/**
 * After each tap on a control, an unseen shield covers that spot for a moment and takes the next.
 * It passes quick taps on to a control marked `data-repeats`, such as a counter's − and +, even if
 * that has moved.
 */
export function guardTaps(): void {
  const shield = document.documentElement.appendChild(document.createElement("span"));
  shield.className = "shield";
  let last: HTMLElement | null = null;
  const cover = ({ target, detail, clientX, clientY }: MouseEvent) => {
    // A key press has no `detail`, and no spot.
    if (!detail) return;
    if (target !== shield) last = (target as Element).closest("button,a,summary,[type=checkbox]");
    else if (last?.isConnected && last.matches("[data-repeats]")) last.click();
    else return;
    // Unlike a timer, this starts with the next frame, however long a slow phone takes to draw it.
    // A transform needs no layout.
    const spot = `translate(${clientX}px,${clientY}px)`;
    if (last) shield.animate({ transform: [spot, spot] }, DOUBLE_TAP_MS);
  };
  document.addEventListener("click", cover, true);
}
