// What somebody has typed or chosen and not yet recorded. It outlives the screen, a reload and a
// closed app, and goes when the phone leaves the game or its character is erased.

import { useState } from "preact/hooks";
import { GAME, isErased, LOCAL, type Place } from "../store/ledger";
import { store } from "./phone";

const PREFIX = "draft ";

const keyOf = ({ join, character }: Place, what: string) => `${PREFIX}${join} ${character} ${what}`;

/** Where storage is refused or full, a text still lasts as long as its screen. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const dropUnsaved = (place: Place, what: string): void =>
  attempt(() => localStorage.removeItem(keyOf(place, what)));

/** Like `useState`, for one place: a component that changes place needs a key. */
export function useUnsaved<T>(place: Place, what: string): [T | undefined, (value?: T) => void] {
  const key = keyOf(place, what);
  const [value, setValue] = useState(() =>
    attempt<T | undefined>(() => JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined),
  );
  const keep = (next?: T) => {
    setValue(next);
    if (next) attempt(() => localStorage.setItem(key, JSON.stringify(next)));
    else dropUnsaved(place, what);
  };
  return [value, keep];
}

/** Drop the drafts of erased characters and of games that were left, among the `touched` ledgers. */
export function forgetGone(touched?: Place[]): void {
  for (const key of attempt(() => Object.keys(localStorage)) ?? []) {
    const [, join = "", character = ""] = key.split(" ");
    if (!key.startsWith(PREFIX) || join === LOCAL) continue;
    const concerns = (place: Place) =>
      place.join === join && [GAME, character].includes(place.character);
    if (touched && !touched.some(concerns)) continue;
    store
      .read(async (tx) => !(await tx.join(join)) || isErased(await tx.ledger({ join, character })))
      .then((gone) => gone && localStorage.removeItem(key))
      .catch(() => {});
  }
}
