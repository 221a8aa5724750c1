// A still is a screen's first frame as HTML, which `boot.ts` shows before the app has started.
import { render } from "preact";
import { Frame } from "./App";
import type { LoadedCharacter } from "./app/character";
import { BARE_DEATH_MS } from "./app/dying";
import { dropStills, phone, subscribe } from "./app/phone";
import type { Language } from "./store/database";
import { isUrgent, preloadConditions } from "./ui/sheet/SheetView";
import { language } from "./words/catalogue";
import { HOUR } from "./words/time";

/** The screens that are needed in a hurry. */
const SCREENS = ["sheet", "roll"];
/** Longer than any start, so that a tap made before a deadline is also played before it. */
const MARGIN_MS = 10_000;
const MADE_BY = APP_VERSION + navigator.language;

export interface Stills {
  /** By the screen's name. */
  screens: Record<string, string>;
  /** The style sheets that they need, and that the page lacks. */
  styles: string;
  language: Language;
  /** The app's version, then the phone's language. */
  madeBy: string;
  /** When the sheet that they show holds, and the clock's offset. */
  from: number;
  until: number;
  offset: number;
}

/** It is taken down at once, so its effects never run. */
function firstFrame(screen: string): string {
  const [holder, { alert }] = [document.createElement("div"), phone];
  try {
    Object.assign(phone, { painted: false, alert: undefined });
    render(<Frame address={[screen]} />, holder);
    return holder.innerHTML;
  } finally {
    Object.assign(phone, { painted: true, alert });
    render(null, holder);
  }
}

/** Besides the sheet's own changes, a countdown appears in its last hour, and a banner may leave. */
function nextLook({ sheet, now, until }: LoadedCharacter): number {
  const deadlines = sheet?.conditions.concat(sheet.effects).flatMap((c) => c.deadline ?? []) ?? [];
  const times = deadlines.flatMap((deadline) => [deadline - HOUR, deadline + BARE_DEATH_MS]);
  return Math.min(until, ...times.filter((time) => time > now));
}

function keep(): void {
  const { playing, dying, preferences, behind, unreadable } = phone;
  dropStills();
  if (!document.hidden || !playing?.sheet || behind || unreadable) return;
  const stills: Stills = {
    screens: Object.fromEntries(SCREENS.map((screen) => [screen, firstFrame(screen)])),
    styles: (isUrgent() && document.getElementById("conditions")?.outerHTML) || "",
    language: language(),
    madeBy: MADE_BY,
    from: playing.now,
    until: Math.min(...[playing, ...dying].map(nextLook)) - MARGIN_MS,
    offset: preferences.offset,
  };
  try {
    localStorage.stills = JSON.stringify(stills);
  } catch {
    // Without them, the next start is only slower.
  }
}

/**
 * They exist only while the app is out of sight. localStorage reaches the disk seconds late, so a
 * browser killed in the middle of play would otherwise leave one from before the last tap.
 */
export async function keepStills(): Promise<void> {
  await preloadConditions();
  let { revision } = phone;
  subscribe(() => {
    if (revision !== phone.revision && document.hidden) keep();
    revision = phone.revision;
  });
  document.addEventListener("visibilitychange", keep);
  keep();
}
