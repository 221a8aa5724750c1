// What somebody has typed or chosen and not yet recorded. It outlives the screen, a reload and a
// closed app, and goes when the phone leaves the game.

import { useState } from "preact/hooks";
import { GAME, LOCAL, type Place } from "../store/ledger";
import { phone, subscribe } from "./phone";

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

function forget(isGone: (key: string) => boolean): void {
  for (const key of attempt(() => Object.keys(localStorage)) ?? []) {
    if (key.startsWith(PREFIX) && isGone(key)) localStorage.removeItem(key);
  }
}

let joins = 0;

subscribe(() => {
  if (joins === phone.joins.length) return;
  joins = phone.joins.length;
  const held = [{ id: LOCAL }, ...phone.joins];
  forget((key) => !held.some(({ id }) => key.startsWith(`${PREFIX}${id} `)));
});

/** A half-written note must not outlive the erasure of its character. */
export function forgetErased(join: string, roster: Place[]): void {
  const known = new Set([GAME, ...roster.map(({ character }) => character)]);
  forget((key) => key.split(" ")[1] === join && !known.has(key.split(" ")[2] ?? ""));
}
