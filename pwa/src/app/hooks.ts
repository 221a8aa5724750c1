import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isDue } from "../rules/conditions";
import type { Transaction } from "../store/transaction";
import { type LoadedCharacter, type Play, playAt } from "./character";
import { phone, show, store } from "./phone";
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

type Read<T> = (tx: Transaction) => Promise<T>;

/** A read of the store, made again after each write. Undefined until the first one is in. */
export function useStored<T>(
  read: Read<T> | null,
  key = "",
  revision = phone.revision,
): T | undefined {
  const [result, setResult] = useState<{ key: string; value: T }>();
  // A plain effect would wait for a frame before it even asks.
  useLayoutEffect(() => {
    if (!read) return;
    let current = true;
    store.read(read).then(
      (value) => current && setResult({ key, value }),
      () => show({ unreadable: true }),
    );
    return () => {
      current = false;
    };
  }, [key, revision]);
  return result?.key === key ? result.value : undefined;
}

const REFOLD_MS = 30_000;
const folded = new WeakMap<LoadedCharacter, Play | null>();

const timed = ({ sheet }: Play) => sheet.conditions.concat(sheet.effects);

/** A fold holds until a deadline passes, or long enough for a daily refill to be due. */
export function currentPlay(loaded: LoadedCharacter, time: number): Play | null {
  const last = folded.get(loaded);
  const fresh =
    last &&
    Math.floor(time / REFOLD_MS) === Math.floor(last.now / REFOLD_MS) &&
    timed(last).every((c) => isDue(c, time) === isDue(c, last.now));
  if (!fresh) folded.set(loaded, playAt(loaded, time));
  const play = folded.get(loaded);
  return play ? { ...play, now: time } : null;
}

/** The character's sheet, kept up with the clock. Null until its `create` arrives. */
export function usePlay(loaded: LoadedCharacter | undefined): Play | null {
  const time = now();
  const play = useMemo(() => (loaded ? currentPlay(loaded, time) : null), [loaded, time]);
  const running = play && timed(play).some((c) => c.deadline && c.deadline > time);
  useNow(running ? 250 : 5000);
  return play;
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
