import type { Change, Role } from "../rules/changes";

/** One access to a game: a referee's, or one character's. Each has its own ledgers. */
export interface Join {
  id: string;
  game: string;
  role: Role;
  /** Null for a referee. */
  character: string | null;
  /** The code to join with again. */
  code: string;
  /** Null until the server has traded the code for one. */
  token: string | null;
  /** The server's id for this device. */
  device: string | null;
  cursor: string | null;
  lastSync: number | null;
  /** Why the server turns this join away, if it does. */
  refused?: "revoked" | "erased" | "unknown_code" | "replaced_code" | "provisional";
  /** For a server restored from before `code` existed: earlier codes, and the first invitation. */
  earlier?: string[];
  invitation?: string;
  /** Whether a referee has replaced that code. The token goes on working. */
  codeReplaced?: boolean;
  /** Why the server cannot yet take some of what waits. */
  postponed?: string;
  /** A code that was given with the sheet while the token worked, for when `code` is replaced. */
  next?: string;
  /** Whether the code was given to a phone that knew it was revoked, which lets it back in. */
  entered?: boolean;
  /** The server's tag for the list of devices that a referee's phone keeps. */
  devicesTag?: string;
  /** Ids of others' changes that this phone holds, and that the server has not sent back. */
  missing?: string[];
  /** How many changes the server had acknowledged to the referee whose file this phone last took. */
  caughtUp?: number;
  /** Counts of changes, while the server has more to send. */
  download?: { received: number; remaining: number };
}

/** A join as the server lists it for referees. */
export interface Device {
  id: string;
  name: string;
  /** Null for a referee's. */
  character: string | null;
  code_id: string;
  joined_at: number;
  last_sync_at: number | null;
  revoked: boolean;
  left: boolean;
  /** The same on all the devices of one phone. Null if it has never said which it is. */
  phone: string | null;
  /** The `device` of the changes that its phone writes. */
  author: string | null;
  /** Whether its app is not the server's, and whether it works offline, as of its last sync. */
  outdated: boolean;
  ready: boolean | null;
}

/** Of a join that has yet to meet the server. */
export const UNMET = { token: null, device: null, cursor: null, lastSync: null };

export const joinId = (game: string, character: string | null): string =>
  `${game}/${character ?? ""}`;

/** Whether this join's token may send that change. */
export const maySend = (join: Join, change: Change): boolean =>
  join.role === "referee" || (change.role === "player" && change.character === join.character);

/** How many of the referees' changes a restored server has lost, once its download is over. */
export const lostBy = ({ missing, download }: Join): number => (!download && missing?.length) || 0;

/** Whether this is a referee's access to a game that the server has lost. */
export const isUnknownGame = ({ role, refused }: Join): boolean =>
  role === "referee" && refused === "unknown_code";
