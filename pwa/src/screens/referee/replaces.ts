import { type Change, type Draft, isRegister } from "../../rules/changes";
import { inOrder } from "../../rules/history";

/** Of several values for a field, the last alone is written. It replaces what was `seen`. */
export function replacing(drafts: Draft[], seen: Change[]): Draft[] {
  const values = new Map(
    drafts.filter(isRegister).map((draft) => [draft.kind + draft.data.field, draft]),
  );
  const earlier = values.size ? inOrder(seen) : [];
  const written = [...values.values()].map(({ kind, data }): Draft => {
    const sets = earlier.filter((set) => isRegister(set) && set.data.field === data.field);
    return { kind, data: { ...data, replaces: sets.map(({ id }) => id) } };
  });
  return [...written, ...drafts.filter((draft) => !isRegister(draft))];
}
