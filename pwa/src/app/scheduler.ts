// Sync in the app: it runs by itself, never blocks play, and speaks only through the status.
import { syncAll } from "../exchange/sync/engine";
import { returnTokens } from "../exchange/sync/leaving";
import { joinPending } from "../exchange/sync/pending";
import type { Link } from "../exchange/sync/server";
import { offline } from "./offline";
import { delayAfterEdit, nextDelay } from "./pace";
import { ledgerWatchers, phone, show, store, subscribe } from "./phone";
import { forgetGone } from "./unsaved";

/** This phone's line to its server, for `join`, `request` and `call`. */
export const link: Link = {
  store,
  fetch: (url, init) => fetch(url, init),
  deviceName: /iPhone|iPad|Android|Windows|Mac|Linux(?!; A)/.exec(navigator.userAgent)?.[0] ?? "",
  app: () => ({
    version: APP_VERSION,
    ready: offline.readiness === "checking" ? undefined : offline.readiness === "ready",
  }),
};

/** `failures` holds the last run's error codes, by join. */
export const activity = { running: false, failures: new Map<string, string>() };

let latest = Promise.resolve();
let started = false;
let queued = false;
let failedRuns = 0;
let timer: number | undefined;

/** A hidden page catches up when it is shown again. */
function syncIn(delay: number, replacing: number | undefined): number {
  clearTimeout(replacing);
  return setTimeout(() => document.hidden || syncNow(), delay);
}

async function run(): Promise<void> {
  queued = false;
  activity.running = true;
  show();
  const unreadable = () => new Map(phone.joins.map(({ id }) => [id, "storage"]));
  const errands = [joinPending, returnTokens].map((errand) => errand(link).catch(() => true));
  const waiting = (await Promise.all(errands)).includes(true);
  activity.failures = await syncAll(link).catch(unreadable);
  // One game that turns the phone away does not slow the others down.
  failedRuns =
    activity.failures.size < phone.joins.length || !(waiting || phone.joins.length)
      ? 0
      : failedRuns + 1;
  activity.running = false;
  timer = syncIn(nextDelay(failedRuns, Math.random()), timer);
  show();
}

/** Sync every join, after the run under way if there is one. It never throws. */
export function syncNow(): Promise<void> {
  if (!queued) latest = latest.then(run);
  queued = true;
  return latest;
}

/** Grows with an edit, with a join that has yet to meet the server, and with one that was left. */
const backlog = () =>
  phone.waiting.reduce((sum, { unsent, sealed }) => sum + unsent + sealed, 0) +
  (phone.preferences.left?.length ?? 0) +
  phone.joins.filter(({ cursor }) => !cursor).length;

export function startSync(): void {
  if (started) return;
  started = true;
  let known = backlog();
  let soon: number | undefined;
  let { readiness } = offline;
  ledgerWatchers.add(forgetGone);
  forgetGone();
  subscribe(() => {
    // Referees are told, since the app may be closed as soon as it says that it is ready.
    if (readiness !== offline.readiness) syncNow();
    readiness = offline.readiness;
    const before = known;
    known = backlog();
    if (known > before) soon = syncIn(delayAfterEdit(failedRuns), soon);
    else if (!known) clearTimeout(soon);
  });
  // A phone often goes back in a pocket right after an edit.
  document.addEventListener("visibilitychange", () => (known || !document.hidden) && syncNow());
  addEventListener("online", syncNow);
  syncNow();
}
