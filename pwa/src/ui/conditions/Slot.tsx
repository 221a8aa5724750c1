import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";

interface Props {
  /** Changes whenever the card is about to change its height. */
  phase: string;
  /** Whether it now holds the result of a card that has ended. */
  over: boolean;
  children: ComponentChildren;
}

/** Calls it at each tap on a button outside the scene, when no finger is on its way there. */
export function useTapOutside(then: false | (() => void)): void {
  useEffect(() => {
    if (!then) return;
    const onTap = ({ target }: Event) => {
      if ((target as Element).closest(".block button, header button")) then();
    };
    document.addEventListener("click", onTap, true);
    return () => document.removeEventListener("click", onTap, true);
  }, [then]);
}

/**
 * A card's place in the scene. It keeps its height when the card shrinks or ends, until the next tap
 * on a button outside the scene, so that nothing slides under a finger.
 */
export function Slot({ phase, over, children }: Props): JSX.Element | null {
  const box = useRef<HTMLDivElement>(null);
  // Measured while the card is still as it was.
  const held = useMemo(() => ({ height: box.current?.getBoundingClientRect().height }), [phase]);
  const [released, release] = useState<typeof held>();
  const height = released === held ? undefined : held.height;
  useTapOutside(!!height && (() => release(held)));
  if (over && !height) return null;
  return (
    <div
      ref={box}
      class="slot"
      style={height ? { [over ? "height" : "minHeight"]: `${height}px` } : undefined}
    >
      {children}
    </div>
  );
}
