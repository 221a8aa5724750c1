// Taking an action back, and restoring it. An `undo` is permanent, so restoring writes a copy with
// the original's `at` and `order`: it counts at its first time, on a phone of any version.

import { byReferee, type Change, type Draft, KINDS, type Role } from "../rules/changes";
import { compare, inOrder, partsOf, references, undoable, undone } from "../rules/history";
import { changeId, type Prepared } from "../store/ledger";

/** The same for a change and all its copies. */
const originOf = ({ kind, at, order }: Change): string => `${kind} ${at} ${order}`;

const companionsOf = (change: Change): string[] =>
  partsOf(change).concat((change.kind === "apply" && change.data.condition) || []);

/** `start`, and whatever is linked to it among `changes`, however indirectly. */
function gather(start: Change[], changes: Change[], linked: (c: Change, to: Change) => boolean) {
  const found = new Set(start);
  for (const known of found) for (const c of changes) if (linked(c, known)) found.add(c);
  return [...found];
}

/** One ledger's changes, as a player or a referee may undo and restore them. */
export class Actions {
  readonly ordered: Change[];
  readonly undone: Map<string, Change>;
  private byId: Map<string, Change>;
  /** For each origin of which a change was undone: the live copy, or else the last one undone. */
  private copies = new Map<string, Change>();
  private mayUndo: (change: Change) => boolean;

  constructor(
    changes: Change[],
    private referee: boolean,
  ) {
    this.ordered = inOrder(changes);
    this.undone = undone(this.ordered);
    this.byId = new Map(this.ordered.map((change) => [change.id, change]));
    this.mayUndo = undoable(this.ordered, referee);
    const undos = [...this.undone].sort(([, a], [, b]) => compare(a, b));
    const dead = undos.flatMap(([id]) => this.find(id) ?? []);
    const orders = new Set(dead.map(({ order }) => order));
    const live = this.ordered.filter((c) => orders.has(c.order) && this.isLive(c));
    for (const change of [...dead, ...live]) this.copies.set(originOf(change), change);
  }

  find = (id: string): Change | undefined => this.byId.get(id);

  isLive = ({ id }: Change): boolean => !this.undone.has(id);

  /** Whether that change, or one that it is a copy of, has been undone. */
  wasUndone = (change: Change): boolean => this.copies.has(originOf(change));

  /** The change that now stands for this one: itself, unless it was undone and then restored. */
  latest = (change: Change): Change =>
    (!this.isLive(change) && this.copies.get(originOf(change))) || change;

  /** All the changes of one action, such as a spell and its cost. */
  private action = (change: Change): Change[] =>
    gather(
      [change],
      this.ordered,
      (a, b) => companionsOf(a).includes(b.id) || companionsOf(b).includes(a.id),
    );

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
    const parts = this.action(this.latest(change)).filter((c) => !this.isLive(this.latest(c)));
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
