// Taking an action back and restoring it, from any of its changes.
import { LIMITS } from "../../generated/kinds";
import { pinnedActions, undone, undosInForce } from "../rules/actions";
import { actionOf, byReferee, type Change, type Draft, KINDS, ofKind } from "../rules/changes";
import { groupBy } from "../rules/groupBy";
import { inOrder } from "../rules/history";
import type { Ledger } from "../store/ledger";

/** One ledger's changes, as a player or a referee may undo and restore them. */
export class Actions {
  readonly ordered: Change[];
  readonly undone: Map<string, Change>;
  private byId: Map<string, Change>;
  private lines: Map<string, Change[]>;
  private pinned: Set<string>;

  constructor(
    changes: Change[],
    private referee: boolean,
  ) {
    this.ordered = inOrder(changes);
    this.undone = undone(this.ordered);
    this.byId = new Map(this.ordered.map((change) => [change.id, change]));
    this.lines = groupBy(this.ordered, actionOf);
    this.pinned = pinnedActions(this.ordered, (change) => !this.isLive(change));
  }

  find = (id: string): Change | undefined => this.byId.get(id);

  isLive = ({ id }: Change): boolean => !this.undone.has(id);

  /** All the changes of the action that has this one, such as a spell, its cost and its effect. */
  linesOf(id: string): Change[] {
    const change = this.find(id);
    return this.lines.get(change ? actionOf(change) : id) ?? [];
  }

  /** The change that says what that action is. */
  headOf(id: string): Change | undefined {
    const lines = this.linesOf(id).filter(({ kind }) => !KINDS[kind].permanent);
    return lines.find((change) => change.id === actionOf(change)) ?? lines[0];
  }

  /** Whether its action was undone, and then restored. */
  wasRestored = (change: Change): boolean =>
    this.isLive(change) &&
    ofKind(this.ordered, "redo").some(({ data }) => this.linesOf(data.change).includes(change));

  /** What takes back the whole action that this change is part of. Empty if that is not allowed. */
  undoDrafts({ id, kind }: Change, reason?: string): Draft<"undo">[] {
    const head = this.headOf(id);
    if (!head || !this.isLive(head) || KINDS[kind].permanent) return [];
    if (!this.referee && (byReferee(head) || this.pinned.has(actionOf(head)))) return [];
    // An undo reaches the player's phone even when its target does not.
    const secret = this.linesOf(id).some((line) => KINDS[line.kind].private);
    return [{ kind: "undo", data: { change: head.id, reason: secret ? undefined : reason } }];
  }

  /** What restores that action, at its first time. Empty if that is not allowed. */
  redoDrafts({ id }: Change): Draft<"redo">[] {
    const [head, lines] = [this.headOf(id), this.linesOf(id)];
    if (!head || this.undone.get(head.id)?.kind !== "undo") return [];
    const undos = undosInForce(this.ordered).filter(
      ({ data }) => this.linesOf(data.change) === lines,
    );
    if (!this.referee && undos.some(byReferee)) return [];
    // A value that a later one has replaced is not worth restoring.
    const replaced = this.ordered.some(
      (c) =>
        "replaces" in c.data &&
        this.isLive(c) &&
        c.data.replaces?.some((old) => this.linesOf(old) === lines),
    );
    return replaced
      ? []
      : [{ kind: "redo", data: { change: head.id, undos: undos.map((c) => c.id) } }];
  }
}

/** Enough to tell what became of one action: only what came after it can have undone it. */
export function actionsFrom({ changes }: Ledger, id: string, referee: boolean): Actions {
  // The other changes of its action have the orders just before and after its own.
  const order =
    (changes.findLast((change) => change.id === id)?.order ?? Infinity) - LIMITS.most_ids;
  return new Actions(
    changes.filter((change) => change.order >= order),
    referee,
  );
}
