import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const SETTLE_MS = 350;

/** Content that appears under a finger ignores it for a moment: it is the end of a double tap. */
export function Settle({ children }: { children: ComponentChildren }): JSX.Element {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="stack" style={settled ? undefined : { pointerEvents: "none" }}>
      {children}
    </div>
  );
}
