import type { Fields } from "./changes";
import {
  CHARACTERISTICS,
  type Characteristic,
  DANGERS,
  DERIVED,
  type Derived,
  entry,
  type Settings,
  tables,
} from "./tables";

const table = tables.characteristics;

/** A sheet's fields before its name and characteristics are chosen. */
export function blankFields(settings: Settings): Omit<Fields, "name" | Characteristic> {
  return Object.fromEntries([
    ["player", ""],
    ["type", "player"],
    ["group", ""],
    ...DANGERS.map((danger) => [danger, settings.starting_score]),
    ...DERIVED.map((name) => [`${name}_bonus`, 0]),
  ]);
}

export function derive(fields: Fields, settings: Settings): Record<Derived, number> {
  const row = (source: Characteristic) => entry(table.values[fields[source]]);
  const saves = table.save_sources[settings.saves_from].map((source) => row(source).saves);
  const base = (name: Derived) => {
    if (name !== "saves") return row(table.sources[name])[name];
    return saves.length ? Math.max(...saves) : table.saves_for_everyone;
  };
  return Object.fromEntries(
    DERIVED.map((name) => [name, Math.max(0, base(name) + fields[`${name}_bonus`])]),
  ) as Record<Derived, number>;
}

export function isStartingBuild(values: Record<Characteristic, number>): boolean {
  return table.starting_builds.some((build) =>
    CHARACTERISTICS.every((name, index) => values[name] === build[index]),
  );
}

/** When a save or a technique spent at `now` comes back: the next refill hour, in local time. */
export function nextRefill(now: number, settings: Settings): number {
  const day = new Date(now);
  const on = (days: number) =>
    +new Date(day.getFullYear(), day.getMonth(), day.getDate() + days, settings.refill_hour);
  return on(0) > now ? on(0) : on(1);
}
