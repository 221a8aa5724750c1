// The camera outlives the viewfinder for a moment, so that a queue of players needs one request.

const WANTED = { video: { facingMode: "environment", width: 1920, height: 1080 } };
const LINGER_MS = 20_000;

let held: Promise<MediaStream> | undefined;
let opened: MediaStream | undefined;
let borrowers = 0;
let timer: number | undefined;

async function ask(): Promise<MediaStream> {
  opened = await navigator.mediaDevices.getUserMedia(WANTED);
  return opened;
}

/** The answer to a prompt may still be to come. */
export function release(): void {
  held?.then(
    (stream) => stream.getTracks()[0]?.stop(),
    () => {},
  );
  held = opened = undefined;
}

/** Asks at once, unless the camera is already open. Each call needs a `giveBack`. */
export function borrow(): Promise<MediaStream> {
  borrowers++;
  clearTimeout(timer);
  if (opened?.active === false) release();
  held ??= ask();
  return held;
}

export function giveBack(): void {
  if (!--borrowers) timer = setTimeout(release, LINGER_MS);
}

document.addEventListener("visibilitychange", () => document.hidden && release());
// An iPhone remembers its user's consent for ten minutes if asked within a tap, and otherwise for
// one. A link's screen comes too late. The viewfinder will show a refusal.
document.addEventListener("click", ({ target }) => {
  if (!(target as Element).closest('a[href="#/scan"]')) return;
  borrow().catch(() => {});
  giveBack();
});
