// A tap changes the screen, so the second half of a double tap could land on anything.

const DOUBLE_TAP_MS = 350;

/**
 * After each tap on a control, an unseen shield covers that spot for a moment and takes the next.
 * A control marked `data-repeats`, such as a counter's − and +, holds the shield itself: quick taps
 * all go to it, even if it has moved.
 */
export function guardTaps(): void {
  const shield = document.createElement("span");
  shield.className = "shield";
  const cover = ({ target, detail, clientX, clientY }: MouseEvent) => {
    const control = (target as Element).closest("button,a,summary,[type=checkbox]");
    // A key press has no `detail`, and no spot.
    if (!control || !detail) return;
    (control.matches("[data-repeats]") ? control : document.body).append(shield);
    shield.style.inset = `${clientY}px auto auto ${clientX}px`;
    // Unlike a timer, this starts with the next frame, however long a slow phone takes to draw it.
    shield.animate({ visibility: ["visible", "visible"] }, DOUBLE_TAP_MS);
  };
  document.addEventListener("click", cover, true);
}
