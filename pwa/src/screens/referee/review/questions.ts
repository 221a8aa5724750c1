// The question that each kind of review item asks.

import type { Play } from "../../../app/character";
import { phone } from "../../../app/phone";
import type { Register } from "../../../rules/changes";
import {
  type Change,
  type Draft,
  type Entry,
  type Fields,
  isRegister,
} from "../../../rules/changes";
import { blankFields } from "../../../rules/characteristics";
import { compare, inOrder, type ReviewItem, same } from "../../../rules/history";
import { DEFAULT_SETTINGS, type Settings } from "../../../rules/tables";
import { conditionName } from "../../../words/conditionName";
import { conditionWords } from "../../../words/conditions/words";
import { costText, effectText } from "../../../words/grimoire/entryText";
import { dotted } from "../../../words/lists";
import { describe, fieldText } from "../../../words/log/describe";
import { settingText } from "../../../words/settings/settingText";
import { settingsWords } from "../../../words/settings/words";
import { clockTime } from "../../../words/time";
import { words } from "../../../words/words";
import { IMPORT_DEVICES } from "../FirstName";
import { rulingWords } from "../season/words";
import { refereeWords } from "../words";
import { oddityQuestion } from "./oddities";
import { purchaseQuestion } from "./purchases";
import type { Question } from "./question";
import { actionsOf, datedText, settle, texts, undoing } from "./question";
import { reviewWords } from "./words";

const MOST_RECOUNTED = 100;
const MOST_RIVALS = 8;

const setAgain = ({ kind, data: { field, value } }: Change<Register>): Draft => ({
  kind,
  data: { field, value },
});

/** A definition, or a secret nature, as far as two referees' versions of it may differ. */
function definitionText({ kind, data }: Change<Register>): string {
  const value = data.value as (Entry & { text?: string; value?: string }) | string | null;
  if (!value || typeof value === "string") return value ?? refereeWords.effect.removed;
  const traits = (["lethal", "save", "secret"] as const).filter((trait) => value[trait]);
  return dotted(
    value.name,
    kind === "secret" && data.field.startsWith("entry.") && reviewWords.hidden,
    value.danger && words.fields[value.danger],
    ...traits.map((trait) => refereeWords.effect[trait]),
    costText(value, phone.game.grimoire.counters),
    effectText({ ...value, danger: undefined }, phone.game.grimoire.counters),
    value.call,
    value.description ?? value.text ?? value.value,
  );
}

/** The name of a set's field, and its value. */
function setText(change: Change<Register>): [string, string] {
  const {
    character,
    data: { field, value },
  } = change;
  const defines = /^(entry|rule|nature|detail)\./.test(field);
  if (change.kind !== "set")
    return [refereeWords.more.effects[0], defines ? definitionText(change) : describe(change, [])];
  if (character) return [words.fields[field as keyof Fields], fieldText(field, value)];
  const setting = field as keyof Settings;
  if (setting in settingsWords.names) {
    return [settingsWords.names[setting], settingText(setting, value as number)];
  }
  const { gameName, houseRules, eventNumber } = refereeWords;
  const label = { name: gameName, house_rules: houseRules, event: eventNumber }[field];
  return [label ?? field, `${value}` || "—"];
}

/** On a character or on the game. The answer replaces every set of that field. */
export function conflictQuestion(
  item: ReviewItem,
  changes: Change[],
  settings = DEFAULT_SETTINGS,
): Question {
  const { field } = item;
  const ids = new Set(item.changes);
  const rivals = inOrder(changes)
    .filter(({ id }) => ids.has(id))
    .sort(compare)
    .slice(-MOST_RIVALS)
    .flatMap((change): Change<Register>[] => {
      if (change.kind !== "approve" || !field) return isRegister(change) ? [change] : [];
      const approved = { ...blankFields(settings), ...change.data.fields };
      const reason = dotted(reviewWords.byApproving, change.data.reason);
      const data = { field, value: approved[field as keyof Fields], reason };
      return [{ ...change, kind: "set", data }];
    });
  const sets = rivals.filter(
    (set, index, all) => all.findIndex((c) => same(c.data.value, set.data.value)) === index,
  );
  // After its own value, an import restates the one that the sheet was created or approved with.
  const source = (set: Change, index: number) =>
    (IMPORT_DEVICES.includes(set.device) &&
      rivals[index - 1]?.at === set.at &&
      changes.findLast((c) => ["create", "approve"].includes(c.kind) && compare(c, set) < 0)) ||
    set;
  // Keeping a hidden entry must also hide it from the players who had its rival.
  const marksOf = ({ kind, data: { field } }: Change<Register>): Draft[] =>
    kind === "secret" && rivals.some((rival) => rival.kind === "put")
      ? [{ kind: "put", data: { field, value: null, hidden: true } }]
      : [];
  const inForce = rivals.findLast(({ kind }) => kind === "secret") ?? rivals.at(-1);
  return {
    facts: [inForce ?? []].flat().map((shown) => refereeWords.forNow(...setText(shown))),
    sources: rivals.map((set, index) => [setText(set)[1], source(set, index)]),
    answers: sets.map((set) => [
      refereeWords.keep(setText(set)[1]),
      setAgain(set),
      ...marksOf(set),
    ]),
  };
}

export function characterQuestion(item: ReviewItem, play: Play): Question {
  const { sheet, ledger, now } = play;
  const [first, second = first] = item.changes;
  const find = actionsOf(play).find;
  const condition = [...sheet.conditions, ...sheet.past].find(({ id }) => id === first);
  const name = condition && conditionName(condition);
  switch (item.kind) {
    case "conflict":
      return conflictQuestion(item, ledger.changes, play.game.settings);
    case "late_set": {
      const set = find(first) as Change<"set">;
      const field = set.data.field as keyof Fields;
      return {
        facts: texts(
          datedText(play, first),
          words.labelled(refereeWords.onSheet, fieldText(field, sheet[field])),
        ),
        answers: [
          [refereeWords.accept, setAgain(set), settle(first)],
          [refereeWords.refuse, settle(first)],
        ],
      };
    }
    case "overspent": {
      const use = actionsOf(play).headOf(first)?.id ?? first;
      return {
        facts: texts(use !== first && datedText(play, use), datedText(play, first)),
        answers: [
          [refereeWords.accept, settle(first)],
          [refereeWords.undoSpend, undoing(first)],
        ],
      };
    }
    case "cancelled_roll":
      return {
        facts: texts(datedText(play, second), find(first)?.data.reason),
        answers: [
          [refereeWords.acceptUndo, settle(first)],
          [refereeWords.restoreRoll, settle(second)],
        ],
      };
    case "stray_play": {
      // No more than a referee can read. The rest come back as the next item.
      const changes = item.changes.slice(0, MOST_RECOUNTED);
      const recount = (counts: boolean): Draft => ({
        kind: "recount",
        data: { number: sheet.event, changes, counts },
      });
      return {
        facts: changes.flatMap((id) => datedText(play, id) ?? []),
        answers: [
          [refereeWords.countNow, recount(true)],
          [refereeWords.leaveBehind, recount(false)],
        ],
      };
    }
    case "secret":
      return { facts: texts(name), answers: [] };
    case "death":
    case "late_cure": {
      const deadline = condition?.deadline;
      const verdict = (dead: boolean): Draft => ({
        kind: "death",
        data: { dead, condition: first },
      });
      return {
        facts: texts(
          dotted(name, deadline && words.labelled(refereeWords.deadline, clockTime(deadline, now))),
          item.kind === "late_cure" && datedText(play, second),
        ),
        warnings: texts(item.kind === "death" && refereeWords.cureMayBeUnsent),
        answers: [
          [conditionWords.confirmDeath, verdict(true)],
          [conditionWords.reverseDeath, verdict(false)],
        ],
      };
    }
    default:
      return (item.kind in rulingWords.items ? purchaseQuestion : oddityQuestion)(item, play);
  }
}
