// Taking an action back, and restoring it. An `undo` is permanent, so restoring writes a copy with
// the original's `at` and `order`: it counts at its first time, on a phone of any version.

import { byReferee, type Change, type Draft, KINDS, ofKind, type Role } from "../rules/changes";
import { compare, inOrder, partsOf, references, undoable, undone } from "../rules/history";
import { remembering } from "../rules/remembering";
import { changeId, type Prepared } from "../store/ledger";

/** The same for a change and all its copies. */
const originOf = ({ kind, at, order }: Change): string => `${kind} ${at} ${order}`;

/** The same for an override and what was written with it: these name its roll, at its time. */
const rulingOf = (change: Change): string => `${change.at} ${references(change)[0]}`;

const appliesTo = ({ kind, data }: Change, { id }: Change): boolean =>
  kind === "apply" && data.condition === id;

/** `start`, and whatever is linked to it among `changes`, however indirectly. */
function gather(start: Change[], changes: Change[], linked: (c: Change, to: Change) => boolean) {
  const found = new Set(start);
  for (const known of found) for (const c of changes) if (linked(c, known)) found.add(c);
  return [...found];
}

const indexed = remembering((changes) => new Map(changes.map((change) => [change.id, change])));

/** Those that may tie other changes into one action. */
const naming = remembering((changes) =>
  changes.filter(({ kind, data }) => kind === "apply" || "parts" in data),
);

/** One ledger's changes, as a player or a referee may undo and restore them. */
export class Actions {
  readonly ordered: Change[];
  readonly undone: Map<string, Change>;
  private byId: Map<string, Change>;
  /** For each origin of which a change was undone: the live copy, or else the last one undone. */
  private copies = new Map<string, Change>();
  /** The overrides and what was written with each, such as a death taken back, by `rulingOf`. */
  private rulings = new Map<Change, string>();
  private mayUndo: (change: Change) => boolean;

  constructor(
    changes: Change[],
    private referee: boolean,
  ) {
    this.ordered = inOrder(changes);
    this.undone = undone(this.ordered);
    this.byId = indexed(this.ordered);
    this.mayUndo = undoable(this.ordered, referee);
    const undos = [...this.undone].sort(([, a], [, b]) => compare(a, b));
    const dead = undos.flatMap(([id]) => this.find(id) ?? []);
    const orders = new Set(dead.map(({ order }) => order));
    const live = this.ordered.filter((c) => orders.has(c.order) && this.isLive(c));
    for (const change of [...dead, ...live]) this.copies.set(originOf(change), change);
    const overrides = new Map(ofKind(this.ordered, "override").map((c) => [rulingOf(c), c.order]));
    for (const c of overrides.size ? this.ordered.filter(byReferee) : []) {
      // Of these, only a death comes before the override.
      const order = c.order + +(c.kind === "death");
      if (order >= (overrides.get(rulingOf(c)) ?? Infinity)) this.rulings.set(c, rulingOf(c));
    }
  }

  find = (id: string): Change | undefined => this.byId.get(id);

  isLive = ({ id }: Change): boolean => !this.undone.has(id);

  /** Whether that change, or one that it is a copy of, has been undone. */
  wasUndone = (change: Change): boolean => this.copies.has(originOf(change));

  /** The change that now stands for this one: itself, unless it was undone and then restored. */
  latest = (change: Change): Change =>
    (!this.isLive(change) && this.copies.get(originOf(change))) || change;

  /** Whether `c` is undone, or restored, whenever `to` is. */
  private follows = (c: Change, to: Change): boolean => {
    const [ruling, other] = [this.rulings.get(c), this.rulings.get(to)];
    if (ruling && ruling === other) return true;
    if (partsOf(c).includes(to.id) || partsOf(to).includes(c.id)) return true;
    if (!appliesTo(c, to) && !appliesTo(to, c)) return false;
    if (!ruling && !other) return true;
    // An override's effect goes and comes back with the roll, but never takes the roll away.
    const [its, theirs] = [this.undone.get(c.id), this.undone.get(to.id)];
    return its?.at === theirs?.at && !!(its || ruling);
  };

  /**
   * All the changes of one action, such as a spell and its cost. None for an override whose effect
   * a later one has built on.
   */
  private action(change: Change): Change[] {
    const linking = naming(this.ordered);
    const linked = linking.flatMap(references).flatMap((id) => this.find(id) ?? []);
    const candidates = new Set([...linking, ...linked, ...this.rulings.keys()]);
    const parts = gather([change], [...candidates].sort(compare), this.follows);
    const overtaken = (effect: Change<"apply">) =>
      this.rulings.has(effect) &&
      ofKind(this.ordered, "override").some(
        (c) =>
          c.data.condition === effect.data.condition && c.order > effect.order && this.isLive(c),
      );
    return !ofKind(parts, "roll").length && ofKind(parts, "apply").some(overtaken) ? [] : parts;
  }

  /** What takes back the whole action that this change is part of. Empty if that is not allowed. */
  undoDrafts(change: Change, reason?: string): Draft<"undo">[] {
    const parts = this.action(change).filter(this.isLive);
    if (!this.isLive(change) || !parts.every(this.mayUndo)) return [];
    // An undo reaches the player's phone even when its target does not.
    return parts.map(({ id, kind }) => ({
      kind: "undo",
      data: { change: id, reason: KINDS[kind].private ? undefined : reason },
    }));
  }

  /** What restores that action, and moves over to it whatever named it. Empty if not allowed. */
  redoDrafts(change: Change): Prepared[] {
    const parts = this.action(this.latest(change))
      .map(this.latest)
      .filter((c) => !this.isLive(c));
    const all = gather(
      parts,
      this.ordered,
      (c, to) => references(c).includes(to.id) && this.isLive(c) && !KINDS[c.kind].permanent,
    );
    const dependents = all.filter(this.isLive);
    // A value that a later one has replaced is not worth restoring.
    if (dependents.some(({ data }) => "replaces" in data)) return [];
    if (!this.referee && all.some((c) => byReferee(this.undone.get(c.id) ?? c))) return [];
    const role: Role = this.referee ? "referee" : "player";
    const ids = new Map(all.map(({ id }) => [id, changeId(role)]));
    const renamed = (id: string) => {
      const named = this.find(id);
      return ids.get(id) ?? (named ? this.latest(named).id : id);
    };
    const copy = ({ id, kind, at, order, data }: Change) => {
      const values: Record<string, unknown> = { ...data };
      for (const key of KINDS[kind].references ?? []) {
        const named = values[key] as string | string[] | undefined;
        values[key] = typeof named === "string" ? renamed(named) : named?.map(renamed);
      }
      return { kind, data: values, fixed: { id: ids.get(id), at, order } } as Prepared;
    };
    return [
      ...dependents.map(({ id }): Draft => ({ kind: "undo", data: { change: id } })),
      ...all.map(copy),
    ];
  }
}
