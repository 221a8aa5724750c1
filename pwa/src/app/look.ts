import type { Language, Preferences, Theme } from "../store/database";
import { speak } from "../words/catalogue";

const BAR_COLOURS: Record<Theme, string> = { sunlight: "#1f4a35", dark: "#1a3527", night: "#000" };

export const themeOf = ({ theme }: Preferences): Theme =>
  theme ?? (matchMedia("(prefers-color-scheme:dark)").matches ? "dark" : "sunlight");

export const languageOf = ({ language }: Preferences): Language =>
  language ?? (navigator.language.startsWith("fr") ? "fr" : "en");

let applied: string | undefined;

/** Put the page in the chosen theme and language. */
export function applyLook(preferences: Preferences): void {
  speak(languageOf(preferences));
  const theme = themeOf(preferences);
  if (applied === theme + preferences.theme) return;
  applied = theme + preferences.theme;
  const { dataset } = document.documentElement;
  if (dataset.theme !== theme) dataset.theme = theme;
  document.querySelector("[name=theme-color]")?.setAttribute("content", BAR_COLOURS[theme]);
  try {
    // The page's boot script reads this copy before the store can be opened.
    if (preferences.theme) localStorage.theme = theme;
  } catch {
    // Without it, the next start takes a moment to find its theme.
  }
}
