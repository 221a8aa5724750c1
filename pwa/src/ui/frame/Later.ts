import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { phone } from "../../app/phone";

/** Lets the frame that was awaited reach the screen, and quick taps share one drawing. */
const WAIT_MS = 30;

/**
 * What the player is not waiting for, such as whatever reads the history. It is drawn a moment after
 * the rest, at the start and after each tap.
 */
export function Later({ children }: { children: ComponentChildren }): ComponentChildren {
  const wanted = phone.painted && children;
  const [drawn, draw] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => draw(wanted), WAIT_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  // Preact skips what it is given again.
  return drawn;
}
