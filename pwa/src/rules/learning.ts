// Whether a character may learn an entry. The player's list and the referee's review both ask here.
import { type Change, type Entry, ofKind } from "./changes";
import type { Game } from "./game";
import { item, liveChanges, type ReviewItem, same } from "./history";
import { charged, type Request, Requests, totalPrice } from "./requests";
import type { Sheet } from "./sheet";
import type { Terms } from "./terms";
import { topOf } from "./values";

export type Requirement = NonNullable<Entry["requires"]>[number][number];
type Trait = NonNullable<Requirement["of"]>;

export type Obstacle =
  | { kind: "unpriced" | "known" | "dead" | "other_raise" | "not_instant" }
  /** One of these is needed. */
  | { kind: "requires"; options: Requirement[] }
  /** A prerequisite that only a referee can judge. It does not keep a player from asking. */
  | { kind: "words"; text: string }
  | { kind: "top"; of: Trait }
  | { kind: "short" | "repriced"; counter: string; amount: number };

export function requestsIn(changes: Change[]): Requests | undefined {
  const live = liveChanges(changes);
  const [create] = ofKind(live, "create");
  return create && new Requests(create, live);
}

const raiseOf = (requests: Request[], trait: Trait) =>
  requests
    .flatMap(({ change }) => change.data.raises ?? [])
    .reduce((sum, { of, by }) => sum + (of === trait ? by : 0), 0);

/** A character as it would be with the requests `granted`, and without those `left out`. */
export class Learner {
  private held: Set<string>;

  constructor(
    private sheet: Sheet,
    private granted: Request[],
    private leftOut: Request[] = [],
  ) {
    // An advance that was bought is on no list of the sheet's.
    const unlisted = granted.filter((each) => each.state === "pending" || each.change.data.raises);
    this.held = new Set([
      ...sheet.abilities.concat(sheet.items).map(({ id }) => id),
      ...unlisted.map(({ change }) => change.data.entry),
    ]);
  }

  private value(of: Trait): number {
    const pending = this.granted.filter(({ state }) => state === "pending");
    const approved = this.leftOut.filter(({ state }) => state === "approved");
    return this.sheet[of] + raiseOf(pending, of) - raiseOf(approved, of);
  }

  private meets = ({ entry, of, least = 0 }: Requirement): boolean =>
    entry ? this.held.has(entry) : !of || this.value(of) >= least;

  /** `funds` is what it has to pay with: by default, what the sheet shows. */
  obstacles(
    id: string,
    { price, requires = [], raises = [], words }: Terms,
    funds?: number,
  ): Obstacle[] {
    if (!price) return [{ kind: "unpriced" }];
    if (!raises.length && this.held.has(id)) return [{ kind: "known" }];
    const left =
      funds ?? this.sheet.counters.find((each) => each.id === price.counter)?.current ?? 0;
    const found: Obstacle[] = requires
      .filter((options) => !options.some(this.meets))
      .map((options) => ({ kind: "requires", options }));
    for (const { of, by } of raises)
      if (this.value(of) + by > topOf(of)) found.push({ kind: "top", of });
    if (Math.max(0, left) < price.amount)
      found.push({ ...price, kind: "short", amount: price.amount - left });
    if (this.sheet.status === "dead") found.push({ kind: "dead" });
    if (words?.requires) found.push({ kind: "words", text: words.requires });
    return found;
  }
}

/** The fold has its own review of these, once a request has passed. */
const PAST_CARING: Obstacle["kind"][] = ["known", "short", "top", "dead"];

/**
 * What a referee should know of a request. One that waits is held to the grimoire of today, and
 * one that passed at once to that of its own time.
 */
export function marksOf(request: Request, all: Request[], sheet: Sheet, game: Game): Obstacle[] {
  const { entry: id, price, raises = [] } = request.change.data;
  const [{ at }, passed] = [request.change, request.state === "approved"];
  const { entries, instantUntil } = game.pastTerms;
  const former = passed && Object.hasOwn(entries, id) && entries[id]?.find(([until]) => at < until);
  const today = game.grimoire.entries.find((each) => each.id === id);
  // What is hidden now reaches its buyer's phone only once a referee has approved it.
  const terms: Terms = (!today?.hidden && (former ? former[1] : today)) || {};

  const later = new Set(all.slice(all.indexOf(request)));
  const leftOut = [...later].filter(({ change }) => change.data.entry === id);
  const counts = ({ state }: Request) => (passed ? state === "approved" : state !== "returned");
  const granted = all.filter((each) => counts(each) && !leftOut.includes(each));
  const counter = game.grimoire.counters.find((each) => each.id === price.counter);
  const ahead = all.filter((each) => each.state === "approved" || !later.has(each));
  const funds =
    (sheet.funds[price.counter] ?? 0) -
    totalPrice(counter ? charged(ahead, counter, sheet.event) : []);
  // Its own purchase is no reason to look no further.
  const others = passed ? sheet.abilities.filter((each) => each.id !== id) : sheet.abilities;
  const learner = new Learner({ ...sheet, abilities: others }, granted, leftOut);

  const marks = learner.obstacles(id, { ...terms, price: terms.price && price }, funds);
  if (terms.price && !same(terms.price, price)) marks.push({ ...terms.price, kind: "repriced" });
  if (terms.price && !same(terms.raises ?? [], raises)) marks.push({ kind: "other_raise" });
  if (passed && !game.settings.instant_requests && at >= instantUntil)
    marks.push({ kind: "not_instant" });
  return passed ? marks.filter(({ kind }) => !PAST_CARING.includes(kind)) : marks;
}

/** The requests that passed at once and should not have, until a referee answers them. */
export function oddPurchases(changes: Change[], sheet: Sheet, game: Game): ReviewItem[] {
  if (!ofKind(changes, "request").some(({ data }) => data.instant)) return [];
  const all = requestsIn(changes)?.all ?? [];
  return all
    .filter((each) => each.state === "approved" && !each.answers.length)
    .filter((each) => marksOf(each, all, sheet, game).length)
    .map(({ change }) => item("odd_purchase", change.id));
}
