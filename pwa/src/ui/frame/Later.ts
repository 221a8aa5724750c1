import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { phone } from "../../app/phone";

interface Props {
  /** It also waits when its screen opens, because that screen is itself a tap's result. */
  onArrival?: boolean;
  children: ComponentChildren;
}

/**
 * What the player is not waiting for, such as whatever reads the history. It is drawn a moment after
 * the rest, at the start and after each tap.
 */
export function Later({ onArrival, children }: Props): ComponentChildren {
  const [drawn, draw] = useState(!onArrival && phone.painted && children);
  useEffect(() => draw(phone.painted && children));
  // Preact skips what it is given again.
  return drawn;
}
