import { type Change, type Draft, isRegister, ofKind } from "../../rules/changes";

/** Of several values for a field, the last alone is written. It replaces what was `seen`. */
export function replacing(drafts: Draft[], seen: Change[]): Draft[] {
  const values = new Map(drafts.filter(isRegister).map((draft) => [draft.data.field, draft]));
  const written = [...values.values()].map(({ kind, data }): Draft => {
    const sets = ofKind(seen, kind).filter((set) => set.data.field === data.field);
    return { kind, data: { ...data, replaces: sets.map(({ id }) => id) } };
  });
  return [...written, ...drafts.filter((draft) => !isRegister(draft))];
}
