import { useEffect } from "preact/hooks";

/**
 * Keeps the screen on while `wanted`. Browsers drop the lock whenever the page is hidden, and WebKit
 * refuses one with no recent tap, so each tap asks again until it is held.
 */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock = Promise.resolve<WakeLockSentinel | undefined>(undefined);
    const request = () => {
      lock = lock.then((held) =>
        document.hidden || (held && !held.released)
          ? held
          : navigator.wakeLock?.request().catch(() => undefined),
      );
    };
    const occasions = ["visibilitychange", "click"];
    request();
    for (const occasion of occasions) document.addEventListener(occasion, request);
    return () => {
      for (const occasion of occasions) document.removeEventListener(occasion, request);
      lock.then((held) => held?.release());
    };
  }, [wanted]);
}
