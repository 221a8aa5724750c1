import type { Language } from "../store/database";

interface Entry {
  words: object;
  fr: object;
  en: () => Promise<{ en: object }>;
  language: Language;
}

const entries: Entry[] = [];
let wanted: Language = "fr";

/** A screen's words, in the current language. French ships with it; English loads on demand. */
export function catalogue<T extends object>(fr: T, en: () => Promise<{ en: T }>): T {
  const words = { ...fr };
  entries.push({ words, fr, en, language: "fr" });
  return words;
}

export const language = (): Language => entries[0]?.language ?? wanted;

/** Put every loaded catalogue in that language. One that cannot be fetched stays in French. */
export async function speak(next = wanted): Promise<void> {
  wanted = next;
  const translate = async (entry: Entry) => {
    const words = next === "en" ? (await entry.en()).en : entry.fr;
    if (wanted !== next) return;
    Object.assign(entry.words, words);
    entry.language = next;
  };
  await Promise.allSettled(entries.filter((entry) => entry.language !== next).map(translate));
  // Setting it, even to the same value, restyles the whole document.
  if (document.documentElement.lang !== language()) document.documentElement.lang = language();
}
