import { useEffect, useState } from "preact/hooks";

let wanting = 0;

/** Whether something on screen is there to be watched: a countdown, a code or the camera. */
export const isKeptAwake = (): boolean => wanting > 0;

/**
 * Keeps the screen on while `wanted`, and says whether the phone refuses. Browsers drop the lock
 * whenever the page is hidden, and WebKit refuses one with no recent tap, so each tap asks again.
 */
export function useWakeLock(wanted: boolean): boolean {
  const [refused, setRefused] = useState(!navigator.wakeLock);
  useEffect(() => {
    if (!wanted) return;
    let lock = Promise.resolve<WakeLockSentinel | undefined>(undefined);
    let over = false;
    const ask = async () => {
      const held = await navigator.wakeLock?.request().catch(() => undefined);
      // A phone that saves its battery may take the lock back.
      if (held) held.onrelease = () => over || document.hidden || setRefused(true);
      setRefused(!held);
      return held;
    };
    const request = () => {
      lock = lock.then((held) => (document.hidden || (held && !held.released) ? held : ask()));
    };
    const occasions = ["visibilitychange", "click"];
    wanting++;
    request();
    for (const occasion of occasions) document.addEventListener(occasion, request);
    return () => {
      wanting--;
      over = true;
      for (const occasion of occasions) document.removeEventListener(occasion, request);
      lock.then((held) => held?.release());
    };
  }, [wanted]);
  return wanted && refused;
}
