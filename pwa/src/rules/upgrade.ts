// The spellings of formats 1 and 2, read as today's. Mirrors `besace_rules/upgrade.py`.
// This is a view: what is stored and what travels is the change as it was written.
import { undone } from "./actions";
import type { Change, Data, Kind, Register } from "./changes";
import { byReferee, compare, KINDS, MAX_TIME, splitField } from "./changes";
import { addTo } from "./groupBy";
import { DANGERS, tables } from "./tables";

type Values = Record<string, unknown>;

const DAY_MS = 86_400_000;
const UNIVERSAL_SAVE = "universal-save";
const PARTS: Register[] = ["set", "put", "secret"];

function edited(
  change: Change,
  values: Values,
  without: string[] = [],
  kind = change.kind,
): Change {
  const kept = Object.entries(change.data).filter(([key]) => !without.includes(key));
  return { ...change, kind, data: { ...Object.fromEntries(kept), ...values } } as Change;
}

class View {
  changes: Map<string, Change>;
  undone: Map<string, Change>;

  constructor(old: Change[]) {
    this.changes = new Map(old.map((change) => [change.id, change]));
    this.undone = undone(old);
  }

  ofKind<K extends Kind>(...kinds: K[]): (Change & Change<K>)[] {
    const all = [...this.changes.values()];
    return all.filter((change): change is Change & Change<K> => kinds.includes(change.kind as K));
  }

  put(change: Change): void {
    this.changes.set(change.id, change);
  }
}

function originOf({ kind, at, order, data }: Change): string {
  const own = Object.entries(data).filter(([key]) => !KINDS[kind].references?.includes(key));
  return JSON.stringify([kind, at, order, own.sort(([a], [b]) => (a < b ? -1 : 1))]);
}

/** A redo was a copy with the same time. The last copy stays, and the others become redos. */
function redoCopies(view: View): void {
  const orders = new Set([...view.undone.keys()].map((id) => view.changes.get(id)?.order));
  const copies = new Map<string, Change[]>();
  for (const change of orders.size ? view.changes.values() : [])
    if (orders.has(change.order) && !KINDS[change.kind].permanent)
      addTo(copies, originOf(change), change);
  const undoOf = ({ id }: Change) => view.undone.get(id) as Change;
  const successor = new Map<string, string>();
  for (const each of copies.values()) {
    const dead = each.filter(undoOf).sort((a, b) => compare(undoOf(a), undoOf(b)));
    const last = each.find((change) => !undoOf(change)) ?? dead.at(-1);
    for (const change of dead) if (last && change !== last) successor.set(change.id, last.id);
  }
  const undos = new Map<string, string[]>();
  const renamed = (id: string) => successor.get(id) ?? id;
  for (const change of successor.size ? [...view.changes.values()] : []) {
    if (change.kind === "undo") addTo(undos, change.data.change, change.id);
    else if (!undoOf(change)) continue;
    const named = Object.entries(change.data as Record<string, string | string[]>)
      .filter(([key]) => KINDS[change.kind].references?.includes(key))
      .map(([key, ids]) => [key, typeof ids === "string" ? renamed(ids) : ids.map(renamed)]);
    view.put(edited(change, Object.fromEntries(named)));
  }
  for (const [id, change] of successor) {
    const undo = view.undone.get(id) as Change;
    const data = { change, undos: undos.get(id) ?? [] };
    view.put({ ...undo, id, kind: "redo", order: undo.order + 1, data });
  }
}

const holds = ({ data }: Change<"override">) =>
  DANGERS.some((danger) => tables.effects[danger][data.outcome].holds);

/**
 * An action was a list of `parts`, or a ruling's changes of one instant. A save or an override gave
 * a roll's costs back by further changes, which are left out.
 */
function actions(view: View): void {
  const heads = new Map<string, string>();
  const head = (start: string) => {
    let id = start;
    for (let next = heads.get(id); next; next = heads.get(id)) {
      const further = heads.get(next) ?? next;
      heads.set(id, further);
      id = further;
    }
    return id;
  };
  const join = (part: Change, whole: Change) => {
    const [its, theirs] = [head(part.id), head(whole.id)];
    if (part.role === whole.role && its !== theirs) heads.set(its, theirs);
  };
  const rulings = new Map(view.ofKind("override").map((c) => [`${c.at} ${c.data.condition}`, c]));
  const costs = new Map<string, string>();
  const givenBack: string[] = [];
  for (const change of view.ofKind("use", "apply", "death", "settle")) {
    const { id, kind, role, at } = change;
    const data: Partial<Pick<Data["apply"], "condition" | "parts"> & Data["settle"]> = change.data;
    const roll = data.condition ?? data.change ?? "";
    let ruling = byReferee(change) ? rulings.get(`${at} ${roll}`) : undefined;
    if (kind === "death" || kind === "settle") {
      if (ruling && view.undone.has(id) === view.undone.has(ruling.id)) join(change, ruling);
      continue;
    }
    const listed = data.parts?.flatMap((part) => view.changes.get(part) ?? []) ?? [];
    const moved = listed
      .filter((c) => (c.kind === "adjust" || c.kind === "count") && c.role === role)
      .flatMap((c) => ("condition" in c.data ? [] : c.id));
    if (ruling && ruling.order > change.order) ruling = undefined;
    if (change.data.entry === UNIVERSAL_SAVE || (ruling && !holds(ruling))) {
      givenBack.push(id, ...moved);
      continue;
    }
    for (const part of listed) join(part, change);
    const cause = ruling ?? view.changes.get(roll);
    if (cause?.kind === "roll" || cause?.kind === "override") {
      join(change, cause);
      for (const cost of moved) costs.set(cost, cause.id);
    }
    view.put(edited(change, {}, ["parts"]));
  }
  const held = (id: string) => view.changes.get(id) as Change;
  for (const [id, cause] of costs) view.put(edited(held(id), { cause }));
  for (const id of [...heads.keys()]) view.put({ ...held(id), action: head(id) });
  for (const id of givenBack) view.changes.delete(id);
}

function fromReserve(count: Change<"count">): Change {
  const { of, by, reserve } = count.data;
  const absorb = [{ effect: reserve }];
  if (["counter", "uses", "charges"].includes(of)) return edited(count, { absorb }, ["reserve"]);
  // It has no refill hour, for what a reserve that is gone lets through.
  const until = by < 0 &&
    of !== "hp" &&
    of !== "mp" && { until: Math.min(count.at + DAY_MS, MAX_TIME) };
  return edited(count, { pool: of, absorb, ...until }, ["reserve", "of"], "adjust");
}

/** What a change of its own, an id's prefix or an equal time said, and a typed key now does. */
function keys(view: View): void {
  const instant = (c: Change<"event" | "recount">) => `${c.data.number} ${c.at} ${c.device}`;
  const starts = new Map(view.ofKind("event").map((start) => [instant(start), start]));
  const natures = new Map<string, string>();
  for (const change of view.ofKind("count", "recount", "note", "create", "pause")) {
    const { id, kind, data, character } = change;
    if (change.kind === "count" && change.data.reserve) view.put(fromReserve(change));
    else if (change.kind === "recount" && !change.data.counts && !view.undone.has(id)) {
      const start = starts.get(instant(change));
      if (!start) continue;
      starts.delete(instant(change));
      view.put(edited(start, { leave: change.data.changes }));
      view.changes.delete(id);
    } else if (kind === "note" && data.effect && !character) {
      const field = `nature.${data.effect}`;
      const values = { field, value: data.text, replaces: [natures.get(field) ?? []].flat() };
      view.put(edited(change, values, ["text", "effect"], "secret"));
      if (!view.undone.has(id)) natures.set(field, id);
    } else if (kind === "create" && character?.startsWith("monster-"))
      view.put(edited(change, { monster: data.monster ?? 0 }));
    // Rolls with no character never leave a phone, so Python does without this one.
    else if (kind === "pause" && character === "bare-score" && data.reason)
      view.put(edited(change, { roll: data.reason }, ["reason"]));
  }
}

/** An entry was three registers: `set effect.<id>`, `put entry.<id>` and `secret entry.<id>`. */
function entries(view: View): void {
  const parts = new Map<string, Change<Register>[]>();
  for (const change of view.ofKind(...PARTS)) {
    const [family, id] = splitField(change.data.field);
    if (family === "effect" || family === "entry") addTo(parts, id, change);
  }
  for (const [id, changes] of parts) {
    const live = changes.filter((c) => !view.undone.has(c.id));
    const replaced = new Set(
      live.flatMap((c) => c.data.replaces?.map((old) => c.kind + old) ?? []),
    );
    const heads = live.filter((c) => !replaced.has(c.kind + c.id));
    const shown = new Map(heads.map((c) => [c.kind, c]));
    const edits = new Map(heads.map((c) => [`${c.at} ${c.device} ${c.kind}`, c]));
    const lastEffect = live.findLast((c) => c.kind === "set" && c.data.value)?.data.value;
    const several = heads.filter((c) => c.kind === "put").length > 1;
    for (const change of changes.filter(({ kind }) => kind !== "secret")) {
      // Each gets the whole entry, as its own edit left it or else as the other parts stand.
      const [set, put, secret] = PARTS.map((kind) =>
        kind === change.kind
          ? change
          : (edits.get(`${change.at} ${change.device} ${kind}`) ?? shown.get(kind)),
      );
      const rest = put?.data.value as Values | null | undefined;
      // An edit that did not see its entry's danger go has no name of its own.
      const unseen = set && rest && Object.keys(rest).length && !rest.name;
      const effect =
        set?.data.value ?? (unseen && (several || compare(change, set) > 0) && lastEffect);
      const whole = { ...rest, ...(effect as Values) };
      const value = whole.name ? whole : null;
      const values = secret?.data.value ? { value: null, hidden: true } : { value };
      view.put(edited(change, { field: `entry.${id}`, ...values }, [], "put"));
    }
  }
}

/** Changes in order, as this version would have written them. An older one has no `action`. */
export function upgraded(ordered: Change[]): Change[] {
  const view = new View(ordered.filter(({ action }) => !action));
  for (const step of [redoCopies, actions, keys, entries]) step(view);
  return [...view.changes.values(), ...ordered.filter(({ action }) => action)].sort(compare);
}
