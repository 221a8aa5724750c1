import type { Change, Fields } from "../../rules/changes";
import { CHARACTERISTICS } from "../../rules/tables";
import { conditionName } from "../conditionName";
import { signed } from "../numbers";
import { lengthText } from "../time";
import { words } from "../words";
import { logWords } from "./words";

/** A field's value, as a sheet shows it. */
export function fieldText(field: string, value: unknown): string {
  if (field === "type") return words.types[value as Fields["type"]];
  return field.endsWith("_bonus") ? signed(value as number) : `${value}` || "—";
}

/** A change in plain words. `others` are its character's changes, which it may refer to. */
export function describe(change: Change, others: Change[]): string {
  const find = (id: string | undefined) => others.find((each) => each.id === id);
  // A target is described against the rolls alone, so that references cannot loop.
  const target = (id: string) => {
    const found = find(id);
    return found
      ? describe(
          found,
          others.filter((each) => each.kind === "roll"),
        )
      : logWords.something;
  };
  const condition = (id: string | undefined) => {
    const found = find(id);
    if (found?.kind !== "roll") return found ? words.bleedOut : logWords.something;
    return conditionName({ danger: found.data.danger, effect: found.data.effect ?? null });
  };
  const line = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" · ");
  const { kind, data } = change;
  switch (kind) {
    case "create":
      return line(logWords.created, data.name, CHARACTERISTICS.map((c) => data[c]).join("-"));
    case "set": {
      const label = change.character && words.fields[data.field as keyof Fields];
      return label ? words.labelled(label, fieldText(data.field, data.value)) : logWords.gameSet;
    }
    case "adjust":
      if (data.danger) return logWords.saveUsed(words.fields[data.danger]);
      if (data.condition) return logWords.saveUsed(condition(data.condition));
      return `${words.pools[data.pool]} ${signed(data.by)}`;
    case "undo":
      return logWords.undo(target(data.change));
    case "roll":
      return line(
        words.labelled(
          data.effect?.name ?? words.fields[data.danger],
          words.outcomes[data.outcome],
        ),
        logWords.roll(data.dice, data.score),
        data.length && lengthText(data.length),
        data.entered && logWords.entered,
      );
    case "duration":
      return line(
        condition(data.condition),
        words.labelled(words.duration, lengthText(data.length)),
      );
    case "remedy":
      return line(condition(data.condition), words.means[data.means], words.by[data.by]);
    case "pause":
      return data.paused ? words.gameStop : words.resume;
    case "shift":
      return line(condition(data.condition), logWords.shift);
    case "death":
      return data.dead ? logWords.dead : logWords.spared;
    case "override":
      return line(
        condition(data.condition),
        words.labelled(logWords.override, words.outcomes[data.outcome]),
        data.length && lengthText(data.length),
      );
    case "lift":
      return line(condition(data.condition), logWords.lift);
    case "disclose":
      return line(condition(data.condition), words.labelled(logWords.disclose, data.text));
    case "approve":
      return line(logWords.approve, CHARACTERISTICS.map((c) => data.fields[c]).join("-"));
    case "settle":
      return logWords.settle(target(data.change));
    case "checkin":
      return data.present ? logWords.present : logWords.absent;
    case "archive":
      return data.archived ? logWords.archived : logWords.restored;
    case "event":
      return logWords.event(data.number);
    case "recount":
      return words.labelled(
        data.counts ? logWords.counted : logWords.leftBehind,
        data.changes.length,
      );
    case "note":
      return words.labelled(logWords.note, data.text);
    case "import":
      return logWords.imported;
    case "code":
    case "revoke":
      return logWords[kind];
    default:
      return logWords.unknown;
  }
}
