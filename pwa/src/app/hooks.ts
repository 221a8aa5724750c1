import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Transaction } from "../store/transaction";
import { language } from "../words/catalogue";
import { type LoadedCharacter, type Play, playOf } from "./character";
import { phone, showUnreadable, store } from "./phone";
import { now } from "./time";

/** The corrected time. The component is redrawn every `everyMs`, unless that is 0. */
export function useNow(everyMs: number): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = everyMs && setInterval(() => redraw((count) => count + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now();
}

/** Elements that are drawn again only when what they `show` differs, so that a tap skips them. */
export const useDrawn = (draw: () => JSX.Element, shows: unknown[]): JSX.Element =>
  useMemo(draw, [JSON.stringify(shows), language()]);

type Read<T> = (tx: Transaction) => Promise<T>;

/** A read of the store, made again after each write. Undefined until the first one is in. */
export function useStored<T>(read: Read<T> | null, key = ""): T | undefined {
  const [result, setResult] = useState<{ key: string; value: T }>();
  // A plain effect would wait for a frame before it even asks.
  useLayoutEffect(() => {
    if (!read) return;
    let current = true;
    store.read(read).then((value) => current && setResult({ key, value }), showUnreadable);
    return () => {
      current = false;
    };
  }, [key, phone.revision]);
  return result?.key === key ? result.value : undefined;
}

/** The character's stored sheet, at the present time. A countdown has a quicker `useNow` of its own. */
export function usePlay(loaded: LoadedCharacter | undefined): Play | null {
  const [play, time] = [playOf(loaded), useNow(5000)];
  return play && { ...play, now: time };
}

/** Wraps an action so that taps are ignored while it is under way. */
export function useOnce(): (action: () => Promise<unknown>) => Promise<void> {
  const busy = useRef(false);
  return async (action) => {
    if (busy.current) return;
    busy.current = true;
    try {
      await action();
    } finally {
      busy.current = false;
    }
  };
}
