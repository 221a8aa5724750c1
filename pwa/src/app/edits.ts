import type { Change, Fields } from "../rules/changes";
import { KINDS } from "../rules/changes";
import { compare } from "../rules/history";
import { fold } from "../rules/sheet";
import { words } from "../words/words";
import type { LoadedCharacter } from "./character";

/** What a set did to a sheet's field: "3 → 4". */
export function editText({ ledger, game }: LoadedCharacter, set: Change<"set">): string {
  const field = set.data.field as keyof Fields;
  const earlier = ledger.changes.filter(
    (c) => c.kind === "create" || (!KINDS[c.kind].per_event && compare(c, set) < 0),
  );
  const values = [fold(earlier, game.settings, 0)?.[field], set.data.value].map((value) =>
    field === "type" ? words.types[value as Fields["type"]] : `${value ?? ""}` || "—",
  );
  return [...new Set(values)].join(" → ");
}
