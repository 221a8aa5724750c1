// What a phone shows: which changes, and under which seal.
import { byReferee, type Change, ofKind } from "../../rules/changes";
import type { Join } from "../../store/join";
import { everyChange, type Ledger } from "../../store/ledger";
import { NO_SEAL, pack, SEAL_BYTES, sealOf, unpack } from "./bundle";
import { fromBase64url } from "./bytes";
import { frameCount } from "./frames";
import {
  definitionsOf,
  forGift,
  grantedBy,
  showable,
  tally,
  wholeSheet,
  withRelated,
} from "./selection";

/** The latest rulings; all that the server lacks; the whole sheet; that, its game and its code. */
export type Scope = "ruling" | "unsent" | "sheet" | "gift";

/** Rulings less than this apart are one scene. The server may have it while the player does not. */
const SAME_SCENE_MS = 900_000;

export interface Source {
  join: Join;
  ledger: Ledger;
  game: Ledger;
  /** The character's code, for a gift. */
  code?: Change | undefined;
}

export interface Outgoing {
  payload: string;
  /** The character's, oldest first. */
  changes: Change[];
  /** How many of the sheet's rulings it leaves out, whether or not the server has them. */
  older: number;
  /** How many of the game's texts and entries a gift leaves to the first sync. */
  later: number;
}

/** Newest first. */
function intoScenes(rulings: Change[]): Change[][] {
  const scenes: Change[][] = [];
  let last = Infinity;
  for (const ruling of rulings) {
    if (Math.abs(ruling.at - last) > SAME_SCENE_MS) scenes.unshift([]);
    scenes[0]?.push(ruling);
    last = ruling.at;
  }
  return scenes;
}

/** The latest scene, whole, and as many of those before it as need no further frame. */
async function latestRulings(
  rulings: Change[],
  framesFor: (changes: Change[]) => Promise<number>,
): Promise<Change[]> {
  const [latest = [], ...earlier] = intoScenes(rulings);
  let chosen = withRelated(latest, rulings);
  const frames = await framesFor(chosen);
  for (const scene of earlier) {
    const more = withRelated([...chosen, ...scene], rulings);
    if ((await framesFor(more)) > frames) break;
    chosen = more;
  }
  return chosen;
}

/** A referee who adopts a sheet that the server turns away takes its code, so its phone gets in. */
async function givenCode({ join, ledger }: Source): Promise<Change[]> {
  for (const { bundle } of join.refused === "provisional" ? ledger.sealed : []) {
    const { changes } = await unpack(fromBase64url(bundle));
    const given = ofKind(changes, "code").filter(({ data }) => data.code === join.code);
    if (given.length) return given;
  }
  return [];
}

/** Throws a `Refusal`. */
export async function prepare(source: Source, scope: Scope): Promise<Outgoing> {
  const { join, ledger, game, code } = source;
  const referee = byReferee(join);
  const all = showable(everyChange(ledger));
  const unsent = new Set([...ledger.unsent, ...ledger.sealed.flatMap((s) => s.unconfirmed)]);
  const sheet = wholeSheet(all, unsent);
  const rulings = sheet.filter((change) => byReferee(change) && change.kind !== "create");
  const definitions = referee ? definitionsOf(game.changes) : [];
  const gift = scope === "gift" && referee && code && forGift(sheet, definitions);
  const held = tally(all);
  const adoptable = await givenCode(source);
  const bundle = (own: Change[]) => {
    const shared = gift ? [code, ...gift] : grantedBy(own, definitions);
    const changes = [...own, ...adoptable, ...shared];
    return pack({ game: join.game, character: ledger.character, changes, held });
  };
  const framesFor = async (own: Change[]) => frameCount(SEAL_BYTES + (await bundle(own)).length);

  let changes = sheet;
  if (scope === "ruling") changes = await latestRulings(rulings, framesFor);
  if (scope === "unsent") {
    const waiting = all.filter(({ id }) => unsent.has(id));
    changes = withRelated(waiting, all);
  }

  const bytes = await bundle(changes);
  const shown = new Set(changes);
  return {
    payload: (referee ? await sealOf(bytes, join.code) : NO_SEAL) + bytes,
    changes,
    older: rulings.filter((change) => !shown.has(change)).length,
    later: gift ? definitions.length - gift.length : 0,
  };
}
