// Undo and redo, which take a whole action. Mirrors `besace_rules/actions.py`.
import { actionOf, byReferee, type Change, isRegister, KINDS, ofKind, references } from "./changes";
import { effectOf } from "./conditions";
import type { Danger } from "./tables";

/** A player's redo does not cancel a referee's undo. */
export function undosInForce(ordered: Change[]): Change<"undo">[] {
  const redone = new Set(
    ofKind(ordered, "redo").flatMap(({ role, data }) =>
      data.undos.flatMap((id) => [`player ${id}`, `${role} ${id}`]),
    ),
  );
  return ofKind(ordered, "undo").filter(({ role, id }) => !redone.has(`${role} ${id}`));
}

/** The actions that a referee's change refers to, which a player therefore cannot undo. */
export function pinnedActions(ordered: Change[], isUndone: (c: Change) => boolean): Set<string> {
  const ids = new Set(
    ordered
      .filter((c) => byReferee(c) && !KINDS[c.kind].permanent && !isUndone(c))
      .flatMap(references),
  );
  const actions = new Map(ordered.filter(({ id }) => ids.has(id)).map((c) => [c.id, actionOf(c)]));
  return new Set([...ids].map((id) => actions.get(id) ?? id));
}

const outlivesReset = (change: Change) =>
  change.kind === "item" ? change.data.initial : isRegister(change);

/** The id of each change that is undone, with the undo or the reset that did it. */
export function undone(ordered: Change[]): Map<string, Change> {
  const result = new Map<string, Change>();
  const undos = undosInForce(ordered).reverse();
  if (!undos.length && !ordered.some(({ kind }) => kind === "reset")) return result;
  const actions = new Map(ordered.map((change) => [change.id, actionOf(change)]));
  const targets = (role: string) => {
    const named = new Map(undos.filter((c) => c.role === role).map((c) => [c.data.change, c]));
    return new Map([...[...named].map(([id, c]) => [actions.get(id) ?? id, c] as const), ...named]);
  };
  const [ruled, own] = [targets("referee"), targets("player")];
  const pinned = pinnedActions(ordered, (change) => ruled.has(actionOf(change)));
  let reset: Change | undefined;
  for (const change of [...ordered].reverse()) {
    const [{ id, kind }, action] = [change, actionOf(change)];
    let undo: Change | undefined = ruled.get(id) ?? ruled.get(action);
    if (!(undo || byReferee(change) || pinned.has(action)))
      undo = own.get(id) ?? own.get(action) ?? (outlivesReset(change) ? undefined : reset);
    if (undo && !KINDS[kind].permanent) result.set(id, undo);
    else if (kind === "reset") reset ??= change;
  }
  return result;
}

/** The ids of the costs that do not count: a roll costs what its final outcome does, once. */
export function unowed(live: Change[]): Set<string> {
  const costs = live.flatMap(({ id, data }) => ("cause" in data ? { id, cause: data.cause } : []));
  const causes = new Set(costs.map(({ cause }) => cause));
  const dangers = new Map<string, Danger>();
  const savable = new Map<string, boolean>();
  /** For each roll that holds, the cause whose costs count. */
  const owed = new Map<string, string | undefined>();
  const latest = new Map<string, string>();
  for (const { id, kind, data } of costs.length ? live : []) {
    const roll = ("condition" in data && data.condition) || id;
    if (kind === "roll") dangers.set(roll, data.danger);
    const danger = dangers.get(roll);
    if (!danger) continue;
    if (kind === "roll" || kind === "override") {
      const effect = effectOf({ danger, outcome: data.outcome });
      savable.set(roll, !!effect?.savable);
      if (causes.has(id)) latest.set(roll, id);
      if (effect?.holds) owed.set(roll, owed.get(roll) ?? (causes.has(id) ? id : undefined));
      else owed.delete(roll);
    } else if (kind === "adjust" && data.pool === "saves" && data.by < 0 && savable.get(roll))
      owed.delete(roll);
  }
  const counted = new Set([...owed].map(([roll, cause]) => cause ?? latest.get(roll)));
  return new Set(costs.filter(({ cause }) => !counted.has(cause)).map(({ id }) => id));
}
