// From a ledger to what the store keeps beside it. Every sheet on a screen was folded here.
import { LIMITS } from "../../generated/kinds";
import { type Change, ofKind, splitField } from "../rules/changes";
import { Checkpoint } from "../rules/checkpoint";
import { foldGame, type Game } from "../rules/game";
import { inOrder } from "../rules/history";
import { oddPurchases } from "../rules/learning";
import { foldReviewed } from "../rules/review";
import { fold, prepare, type Sheet } from "../rules/sheet";
import { BARE, GAME, type Ledger, LOCAL, samePlace } from "./ledger";
import { detailsOf, type Folded, type Hashes, isFresh, NO_GAME, nothingFolded } from "./summary";

/** FNV-1a. */
function hashOf(value: unknown): number {
  const text = JSON.stringify(value);
  let hash = 0x811c9dc5;
  for (let n = 0; n < text.length; n++) hash = Math.imul(hash ^ text.charCodeAt(n), 0x01000193);
  return hash;
}

/** An edit to one entry then folds again only the characters who have it. */
function hashesOf({
  name,
  house_rules,
  review,
  calendar,
  pastTerms,
  grimoire,
  ...rest
}: Game): Hashes {
  const { entries, counters, versions, restricted, edited, experience } = grimoire;
  const defined = new Map(entries.map((entry) => [entry.id, entry]));
  const byEntry = Object.entries(versions).map(([id, all]) => [id, hashOf([defined.get(id), all])]);
  return {
    ...Object.fromEntries(byEntry),
    edited,
    "": hashOf([rest, counters, restricted, experience]),
  };
}

/** The entries that a sheet may take from the grimoire. The fold is given no other. */
const entriesNamed = (changes: Change[]) =>
  new Set([
    ...ofKind(changes, "put").map(({ data }) => splitField(data.field)[1]),
    ...ofKind(changes, "request").map(({ data }) => data.entry),
    ...ofKind(changes, "item").map(({ data }) => data.entry),
    ...ofKind(changes, "apply").map(({ data }) => data.entry.id),
  ]);

export const isMonster = ({ changes }: Ledger): boolean =>
  inOrder(ofKind(changes, "create")).some(({ data }) => "monster" in data);

/** The first moment after `now` at which the fold may give something else. */
function nextChange(changes: Change[], sheet: Sheet | null, now: number): number {
  let next = Number.MAX_SAFE_INTEGER;
  const consider = (time: number) => {
    if (now < time && time < next) next = time;
  };
  for (const c of sheet?.conditions.concat(sheet.effects) ?? []) consider(c.deadline ?? now);
  for (const time of Object.values(sheet?.refills ?? {})) consider(time ?? now);
  for (const { at, data } of changes) {
    if ("until" in data) consider(data.until ?? now);
    if ("absorb" in data) for (const { until = now } of data.absorb ?? []) consider(until);
    // A spend from a clock far ahead starts to count then.
    consider(at - LIMITS.longest_day_ms + 1);
  }
  return next;
}

/** Each bare roll is someone else's, so its game stops, which name it, are its own. */
function foldApart(changes: Change[], foldOf: (changes: Change[]) => Sheet | null): Sheet | null {
  const stoppedBy = (roll?: string) =>
    foldOf(changes.filter(({ kind, data }) => kind !== "pause" || data.roll === roll));
  const stopped = new Set(ofKind(changes, "pause").map(({ data }) => data.roll));
  const sheet = stoppedBy();
  if (!sheet) return null;
  const all = [...sheet.conditions, ...sheet.past].map((condition) => {
    const own = stopped.has(condition.id) && stoppedBy(condition.id);
    return (
      (own && [...own.conditions, ...own.past].find(({ id }) => id === condition.id)) || condition
    );
  });
  return { ...sheet, conditions: all.filter((c) => !c.ended), past: all.filter((c) => c.ended) };
}

/** Lists count these from the conditions. */
const DEATHS = ["death", "late_cure"];

function foldCharacter(
  ledger: Ledger,
  { game = NO_GAME }: Folded,
  named: Set<string>,
  now: number,
) {
  const { join, changes } = ledger;
  const entries = game.grimoire.entries.filter(({ id }) => named.has(id));
  const [solo, grimoire] = [join === LOCAL, { ...game.grimoire, entries }];
  const rules = [game.settings, now, solo, grimoire] as const;
  if (samePlace(ledger, BARE))
    return { sheet: foldApart(inOrder(changes), (some) => fold(some, ...rules)) };
  // Only a referee's join names no character.
  const reviewed = join.endsWith("/") && foldReviewed(changes, ...rules);
  if (reviewed) {
    const { review, ...sheet } = reviewed;
    const items = review.concat(oddPurchases(changes, sheet, game));
    return { sheet, review: items.filter(({ kind }) => !DEATHS.includes(kind)).length };
  }
  const prepared = prepare(changes, game.settings, solo, grimoire);
  const checkpoint = prepared ? new Checkpoint(prepared, changes, now) : undefined;
  return { sheet: checkpoint?.sheet() ?? null, checkpoint };
}

/** What keeps a character on the roster, to be looked at or erased, when the fold fails on it. */
function asCreated({ changes }: Ledger): Sheet | null {
  try {
    return fold(ofKind(changes, "create"), NO_GAME.settings, 0);
  } catch {
    return null;
  }
}

function newsOf(changes: Change[], { news, playerNews }: Folded) {
  const latest = (some: Change[], from: number) => some.reduce((at, c) => Math.max(at, c.at), from);
  const own = changes.filter(({ role }) => role === "player");
  return { news: latest(changes, news), playerNews: latest(own, playerNews) };
}

/** From the checkpoint of the fold that came `before`, if that will do. */
function foldOn({ changes }: Ledger, game: Folded, now: number, before: Folded): Folded | null {
  const { checkpoint, basis } = before;
  const added = checkpoint && isFresh(before, game, now) && checkpoint.advance(changes, now);
  if (!added || [...entriesNamed(added)].some((id) => !Object.hasOwn(basis, id))) return null;
  const sheet = checkpoint.sheet();
  const until = Math.min(before.until, nextChange(added, sheet, now));
  return { ...before, ...newsOf(added, before), sheet, from: now, until };
}

/**
 * A ledger at `now`, under its game. An exception gives a `fault`, and harms no other ledger.
 * `before` is its fold before this phone's own action, if nothing else has happened to it.
 */
export function foldLedger(ledger: Ledger, game: Folded, now: number, before?: Folded): Folded {
  const { changes } = ledger;
  const folded = nothingFolded(ledger);
  try {
    const continued = before && foldOn(ledger, game, now, before);
    if (continued) return continued;
    if (ledger.character === GAME) {
      folded.game = foldGame(changes);
      return { ...folded, hashes: hashesOf(folded.game) };
    }
    const named = entriesNamed(changes).add("");
    if (isMonster(ledger)) named.add("edited");
    folded.basis = Object.fromEntries([...named].map((key) => [key, game.hashes?.[key] ?? 0]));
    Object.assign(folded, newsOf(changes, folded));
    folded.codes = ofKind(changes, "code").map(({ data }) => data.code);
    if (game.fault) return { ...folded, sheet: asCreated(ledger), fault: game.fault };
    const found = foldCharacter(ledger, game, named, now);
    return { ...folded, ...found, from: now, until: nextChange(changes, found.sheet, now) };
  } catch (error) {
    const fault = detailsOf(error);
    return { ...folded, sheet: asCreated(ledger), review: 1, fault, hashes: { "": hashOf(fault) } };
  }
}

/** For a ledger that is not stored, such as one being scanned. */
export const nameIn = (ledger: Ledger): string | undefined =>
  foldLedger(ledger, nothingFolded(ledger), 0).sheet?.name;
