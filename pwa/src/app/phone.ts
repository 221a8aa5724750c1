// What the screens show of the store, and the one way in which they write to it.

import type { Change } from "../rules/changes";
import type { Game } from "../rules/game";
import type { Preferences } from "../store/database";
import type { Join } from "../store/join";
import type { Prepared } from "../store/ledger";
import { BARE, LOCAL, type Place, samePlace } from "../store/ledger";
import type { Reader } from "../store/reader";
import { Store } from "../store/store";
import { detailsOf, NO_GAME, type Outbox } from "../store/summary";
import type { Transaction } from "../store/transaction";
import { words } from "../words/words";
import { type LoadedCharacter, loadCharacter, loadGame, type Play, playOf } from "./character";
import { loadDying } from "./dying";
import { applyLook } from "./look";

/** What went wrong, in the user's words. A fault of the app's own has `details` to pass on. */
export interface Problem {
  text: string;
  details?: string | undefined;
}

interface Phone {
  preferences: Preferences;
  joins: Join[];
  /** The join that the referee's tab shows, if this is a referee's phone. */
  refereeing: Join | undefined;
  /** The character on screen. */
  playing: LoadedCharacter | undefined;
  /** The others whom the banner keeps in sight. */
  dying: LoadedCharacter[];
  /** The game whose settings govern rolls and the reference, and its join. */
  game: Game;
  gameJoin: string;
  waiting: Outbox[];
  /** Grows each time the store is read again. */
  revision: number;
  /** Whether the first screen has been drawn. */
  painted?: boolean;
  /** Whether a write is being committed, and is not shown yet. */
  behind?: boolean;
  unreadable?: Problem | undefined;
  /** A failure that stays on screen until it is closed. */
  alert?: Problem | undefined;
}

export const phone: Phone = {
  preferences: { device: "", offset: 0 },
  joins: [],
  refereeing: undefined,
  playing: undefined,
  dying: [],
  game: NO_GAME,
  gameJoin: LOCAL,
  waiting: [],
  revision: 0,
};

const listeners = new Set<() => void>();
/** Each is told which ledgers a write touched, in this tab or another. With none, any may differ. */
export const ledgerWatchers = new Set<(touched?: Place[]) => void>();

const otherTabs = new BroadcastChannel("besace");
otherTabs.onmessage = ({ data }) => {
  // A tab that was opened before an update may not have marked its write.
  store.forget();
  refresh(data);
};

/** See `stills.tsx`. */
export function dropStills(): void {
  try {
    localStorage.removeItem("stills");
  } catch {
    // Where storage is blocked, there are none.
  }
}

export const store = new Store(
  "besace",
  () => Date.now(),
  async (tx) => {
    dropStills();
    phone.behind = true;
    // What cannot be shown is still stored.
    const view = await load(tx, tx.touched).catch(() => undefined);
    return () => {
      otherTabs.postMessage(tx.touched);
      return view ? showStored(view, tx.touched) : refresh(tx.touched);
    };
  },
);

/** Calls `listener` after each change of `phone`. Returns the way to stop. */
export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The address of a screen that is about to be left, and so is not worth redrawing. */
let leaving: string | undefined;

/** Redraw the app, with these values if any. */
export function show(values: Partial<Phone> = {}): void {
  Object.assign(phone, values);
  if (leaving === location.hash) return;
  leaving = undefined;
  for (const listener of listeners) listener();
}

/** Run an action that stores something and then leaves the screen, with one redraw for both. */
export async function inOneRedraw(action: () => Promise<void>): Promise<void> {
  leaving = location.hash;
  try {
    await action();
  } finally {
    const stayed = leaving !== undefined;
    leaving = undefined;
    if (stayed) show();
  }
}

/** The characters that are this phone's own, as opposed to a referee's roster. */
export async function ownCharacters(tx: Reader): Promise<Place[]> {
  const [local, joins] = await Promise.all([tx.summaries(LOCAL), tx.joins()]);
  return [
    ...joins.flatMap(({ id, character }) => (character ? [{ join: id, character }] : [])),
    ...local.filter((summary) => summary.sheet && !samePlace(summary, BARE)),
  ];
}

async function load(tx: Reader, touched: Place[] = []): Promise<Partial<Phone>> {
  const [preferences, joins, waiting] = await Promise.all([
    tx.preferences(),
    tx.joins(),
    tx.waiting(),
  ]);
  const referees = joins.filter((join) => join.role === "referee");
  const refereeing = referees.find(({ id }) => id === preferences.refereeing) ?? referees[0];
  // A tap on the character on screen changes no other.
  const places = touched.concat(preferences.playing ?? []);
  const alone = touched.length && places.every((place) => samePlace(place, phone.playing));
  let [playing, dying] = await Promise.all([
    preferences.playing && loadCharacter(tx, preferences.playing),
    alone ? phone.dying : loadDying(tx),
  ]);
  // The character may have moved to a game, or left the phone.
  if (!playing?.ledger.changes.length && !joins.some(({ id }) => id === playing?.join)) {
    const [first] = await ownCharacters(tx);
    playing = first && (await loadCharacter(tx, first));
  }
  const gameJoin = playing?.gameJoin ?? refereeing?.id ?? LOCAL;
  const game = playing?.game ?? (await loadGame(tx, gameJoin));
  return {
    preferences,
    joins,
    waiting,
    refereeing,
    playing,
    dying: dying.filter((each) => !samePlace(each, playing)),
    game,
    gameJoin,
    unreadable: undefined,
  };
}

function showStored(view: Partial<Phone>, touched?: Place[]): void {
  for (const watcher of ledgerWatchers) watcher(touched);
  phone.revision++;
  phone.behind = false;
  applyLook(view.preferences ?? phone.preferences);
  show(view);
}

/** The browser's storage fails with a `DOMException`. Anything else is a fault of the app. */
const problemOf = (error: unknown, storage: string, fault: string): Problem =>
  error instanceof DOMException ? { text: storage } : { text: fault, details: detailsOf(error) };

/** After a read that failed. The screen keeps what it had. */
export function showUnreadable(error: unknown): void {
  applyLook(phone.preferences);
  show({ unreadable: problemOf(error, words.storeUnreadable, words.screenFailed) });
}

/** Read the store again and redraw. */
export const refresh = (touched?: Place[]): Promise<void> =>
  store.read(load).then((view) => showStored(view, touched), showUnreadable);

/** The first read. The fold is loaded only if the stored sheet is out of date. */
export async function start(): Promise<void> {
  const view = await store.peek(load).catch(() => undefined);
  return view ? showStored(view) : refresh();
}

/** Write to the store. On failure nothing is stored, the user is told, and this gives undefined. */
export async function save<T>(work: (tx: Transaction) => Promise<T>): Promise<T | undefined> {
  try {
    return await store.write(work);
  } catch (error) {
    const full = (error as Error | null)?.name === "QuotaExceededError";
    const storage = full ? words.storeFull : words.storeFailed;
    show({ alert: problemOf(error, storage, words.actionFailed) });
    return undefined;
  }
}

export const record = (place: Place, ...drafts: Prepared[]): Promise<Change[] | undefined> =>
  save((tx) => tx.record(place, ...drafts));

/** Record an action that depends on the sheet. Taps can outrun the screen, so the stored one decides. */
export const act = (
  place: Place,
  decide: (play: Play) => Prepared[],
): Promise<Change[] | undefined> =>
  save(async (tx) => {
    const play = playOf(await loadCharacter(tx, place));
    const drafts = play ? decide(play) : [];
    return drafts.length ? tx.record(place, ...drafts) : [];
  });

export const prefer = (values: Partial<Preferences>): Promise<void> =>
  save((tx) => tx.prefer(values));

/** Put that character on the Fiche tab. */
export const playAs = ({ join, character }: Place): Promise<void> =>
  prefer({ playing: { join, character } });

/** Say this to screen readers. It changes nothing on screen, so nothing is redrawn. */
export function announce(text: string): void {
  document.getElementById("announcement")?.replaceChildren(text);
}
