import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { phone } from "../../app/phone";

/**
 * What the player is not waiting for, such as whatever reads the history. It is drawn a moment after
 * the rest, at the start and after each tap.
 */
export function Later({ children }: { children: ComponentChildren }): ComponentChildren {
  const [drawn, draw] = useState(phone.painted && children);
  useEffect(() => draw(phone.painted && children));
  // Preact skips what it is given again.
  return drawn;
}
