import type { Language } from "../store/database";

const catalogues: [words: object, texts: Record<Language, object>][] = [];
let spoken: Language = "fr";

/** A screen's words, in the current language. */
export function catalogue<T extends object>(fr: T, en: T): T {
  const texts = { fr, en };
  const words = { ...texts[spoken] };
  catalogues.push([words, texts]);
  return words;
}

export const language = (): Language => spoken;

/** Put every catalogue in that language. */
export function speak(next: Language): void {
  // Setting `lang`, even to the same value, restyles the whole document.
  if (next === spoken) return;
  spoken = document.documentElement.lang = next;
  for (const [words, texts] of catalogues) Object.assign(words, texts[next]);
}
