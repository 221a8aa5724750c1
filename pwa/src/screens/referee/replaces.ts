// A change names at most so many others, and a character may hold more sets than that.
import { byReferee, type Change, type Draft, isRegister } from "../../rules/changes";
import { compare } from "../../rules/history";

const MOST_NAMED = 5000;

/** Those that fit, then the rest. A referee's come first, since they count whatever is approved. */
export function fitting(changes: Change[]): [named: string[], rest: string[]] {
  const ids = [...changes]
    .sort((a, b) => +byReferee(b) - +byReferee(a) || compare(b, a))
    .map(({ id }) => id);
  return [ids.slice(0, MOST_NAMED), ids.slice(MOST_NAMED)];
}

/** Of several values for a field, the last alone is written. It replaces what was `seen`. */
export function replacing(drafts: Draft[], seen: Change[]): Draft[] {
  const values = new Map(drafts.filter(isRegister).map((draft) => [draft.data.field, draft]));
  const written = [...values.values()].map(({ kind, data }): Draft => {
    const [replaces] = fitting(
      seen.filter((c) => isRegister(c) && c.kind === kind && c.data.field === data.field),
    );
    return { kind, data: { ...data, replaces } };
  });
  return [...written, ...drafts.filter((draft) => !isRegister(draft))];
}
