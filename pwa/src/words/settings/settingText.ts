import type { Settings } from "../../rules/tables";
import { MINUTE, span } from "../time";
import { words } from "../words";
import { settingsWords } from "./words";

export function settingText(name: keyof Settings, value: Settings[keyof Settings]): string {
  if (typeof value === "boolean") return value ? settingsWords.yes : settingsWords.no;
  if (typeof value === "string") return settingsWords.choices[value];
  if (name === "refill_hour") return words.clock(value, "00");
  if (name === "bleed_out_minutes") return value ? span(value * MINUTE) : settingsWords.off;
  return name === "turn_seconds" ? span(value * 1000) : `${value}`;
}
