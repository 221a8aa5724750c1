// Readiness is what the service worker reports having cached, never what the browser claims.
import { show } from "./phone";

export type Readiness = "checking" | "ready" | "insecure" | "failed";

export const UNCHECKED = { readiness: "checking" as Readiness, update: false };
export const offline = { ...UNCHECKED };

function report(readiness: Readiness): void {
  offline.readiness = readiness;
  show();
}

/** Register the worker if need be, ask what it holds, and look for a new version. */
export async function checkOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  if (!workers) return report(isSecureContext ? "failed" : "insecure");
  workers.controller?.postMessage(APP_VERSION);
  try {
    const registration = await workers.register("/sw.js");
    const { active, installing } = registration;
    if (!workers.controller) active?.postMessage(APP_VERSION);
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !registration.active) report("failed");
    });
    if (active) await registration.update();
  } catch {
    if (!workers.controller) report("failed");
  }
}

export function watchOffline(): void {
  const workers = navigator.serviceWorker;
  workers?.addEventListener("controllerchange", () => workers.controller?.postMessage(APP_VERSION));
  workers?.addEventListener("message", ({ data }) => {
    offline.update = data.ready && data.version !== APP_VERSION;
    report(data.ready ? "ready" : "failed");
  });
  checkOffline();
  document.addEventListener("visibilitychange", () => document.hidden || checkOffline());
  addEventListener("online", checkOffline);
  // Without this pack the app still updates, at its next start.
  import("./updates").then(({ keepCurrent }) => keepCurrent(offline, checkOffline)).catch(() => {});
}

/** Ask the browser not to clear the store when it runs short of space. */
export const askToPersist = async (): Promise<boolean> =>
  (await navigator.storage?.persist?.().catch(() => false)) ?? false;

/** Where the browser offers to install the app, the event that opens its prompt. */
export const install: { offer?: Event & { prompt(): Promise<unknown> } } = {};

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  install.offer = event as Required<typeof install>["offer"];
  show();
});

/** An installed iPhone app may say so only through `navigator.standalone`. */
export const isInstalled = (): boolean =>
  !!(navigator as { standalone?: boolean }).standalone ||
  matchMedia("(display-mode:standalone)").matches;
