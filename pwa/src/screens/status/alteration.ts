// Tells a host that edits the app's files from a poor signal or a full phone.

const arrives = (url: string, integrity = "") =>
  fetch(url, { integrity, cache: "no-cache" }).then(
    ({ ok }) => ok,
    () => false,
  );

/** Whether the server answers, and yet one of the files that the worker lists fails its hash. */
export async function hostAltersFiles(): Promise<boolean> {
  try {
    if ((await (await fetch("/healthz")).json()).status !== "ok") return false;
    const worker = await (await fetch("/sw.js")).text();
    for (const [, url = "", hash] of worker.matchAll(
      /["`](\/[^"`]*)["`],\s*["`](sha\d+-[^"`]+)/g,
    )) {
      if (!(await arrives(url, hash))) return arrives(url);
    }
  } catch {
    // No signal, or a login page.
  }
  return false;
}
