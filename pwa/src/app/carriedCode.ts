// An iPhone gives an app that it installs the site's cookies, and none of its other storage. So a
// cookie carries the code of a join link from Safari into the installed app.

/** Safari keeps a script's cookie for no longer. */
const WEEK_S = 7 * 24 * 3600;

/** With no code, it drops the one that is waiting. */
export function carryCode(code = ""): void {
  const secure = location.protocol === "https:" ? ";secure" : "";
  // biome-ignore lint/suspicious/noDocumentCookie: iPhones before iOS 18.4 have no Cookie Store API.
  document.cookie = `join=${code};max-age=${code ? WEEK_S : 0};samesite=strict${secure}`;
}

/** At the start of an installed app, go where the link led. */
export function followCarriedCode(): void {
  if (!(navigator as { standalone?: boolean }).standalone) return;
  const code = /(?:^|; )join=(\w+)/.exec(document.cookie)?.[1];
  if (code) history.replaceState(null, "", `#/join/${code}`);
}
