// The layout of the phone's database. Changing it takes a new version and an upgrade step.
import type { Join } from "./join";
import type { Ledger, Place } from "./ledger";
import type { Folded, Outbox } from "./summary";

export const THEMES = ["sunlight", "dark", "night"] as const;
export const LANGUAGES = ["fr", "en"] as const;
export type Theme = (typeof THEMES)[number];
export type Language = (typeof LANGUAGES)[number];

/** Of a new game's first steps, what its log does not tell. */
export type Steps = Partial<Record<"unkept" | "settings" | "cards" | "copy" | "hidden", boolean>>;

export interface Preferences {
  /** This phone's name in the log. */
  device: string;
  /** The server's time minus the phone's, in milliseconds. */
  offset: number;
  theme?: Theme;
  language?: Language;
  /** The character on screen. */
  playing?: Place;
  /** The join that the referee's tab shows. */
  refereeing?: string;
  /** By join. */
  steps?: Record<string, Steps>;
  /** The tokens of joins that the phone has left, until the server has them back. */
  left?: string[];
  /** What proves to the server that its joins are one phone's. */
  key?: string;
  /** Earlier versions stored one code alone: read them with `pendingCodes`. */
  pending?: PendingCode[] | PendingCode;
}

/** A code entered with no signal. It is tried at each sync, until the server gives a `problem`. */
export interface PendingCode {
  code: string;
  problem?: string;
}

export const pendingCodes = ({ pending = [] }: Preferences): PendingCode[] => [pending].flat();

/** Smaller differences in the `offset` are network delay, not a wrong clock. */
export const TOLERANCE_MS = 2000;

export type Key = [join: string, character: string];

/** A ledger's older changes and ended rolls are in full pages, so that a tap on a long one writes little. */
export const PAGES = { changes: 100, past: 20 };

/** A ledger's first record: all but its pages, and what the fold gave. */
export interface Head extends Ledger {
  /** The fold's version. Its row has the same. */
  stamp?: string;
  folded?: Folded;
}

export interface Row extends Outbox {
  stamp?: string;
  /** A `Summary`, as JSON. */
  summary: string;
}

/** What each store holds. Browsers handle JSON text faster than a cloned object. */
export interface Schema {
  preferences: Preferences;
  joins: Join;
  /**
   * As JSON: a `Head` under its `Key`, each page of changes under that key and its number, then each
   * `{past}` under that key, "past" and its number.
   */
  ledgers: string;
  summaries: Row;
}

const VERSION = 1;
export const STORES: (keyof Schema)[] = ["preferences", "joins", "ledgers", "summaries"];

export const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** `early` is a connection opened at whatever version the phone has. */
export async function openDatabase(name: string, early?: IDBDatabase): Promise<IDBDatabase> {
  if (early?.version === VERSION) return early;
  early?.close();
  const request = indexedDB.open(name, VERSION);
  request.onupgradeneeded = () => {
    const [database, keyPath] = [request.result, ["join", "character"]];
    database.createObjectStore("preferences");
    database.createObjectStore("joins", { keyPath: "id" });
    database.createObjectStore("ledgers");
    database.createObjectStore("summaries", { keyPath }).createIndex("waiting", "waiting");
  };
  return resultOf(request);
}
