// The question that a new character asks.
import { LIMITS } from "../../../../generated/kinds";
import { broughtTo } from "../../../app/belongings";
import type { Play } from "../../../app/character";
import { sizing } from "../../../app/grimoire";
import { carriedFrom, requestsOf } from "../../../app/requests";
import { byReferee, type Draft, type Fields, ofKind } from "../../../rules/changes";
import { blankFields, isStartingBuild } from "../../../rules/characteristics";
import { conflicts, standing } from "../../../rules/history";
import { CHARACTERISTICS, keysOf } from "../../../rules/tables";
import { fitting } from "../../../store/recording";
import type { Summary } from "../../../store/summary";
import { fieldsOf } from "../../../ui/builder/fields";
import { costText, effectText } from "../../../words/grimoire/entryText";
import { dotted } from "../../../words/lists";
import { fieldText } from "../../../words/log/describe";
import { priceText } from "../../../words/season/seasonText";
import { seasonWords } from "../../../words/season/words";
import { words } from "../../../words/words";
import { rulingWords } from "../season/words";
import { refereeWords } from "../words";
import { actionsOf, type Question, settle, texts } from "./question";
import { reviewWords } from "./words";

/** What it inherits is worked out again here. A dead character passes its XP on once. */
function succession({ sheet, game }: Play, roster: Summary[]) {
  const sheets = roster.flatMap((each) => each.sheet ?? []);
  const former = sheets.find(({ id }) => id === sheet.follows);
  const rival = sheets.some(
    (each) => each.follows === sheet.follows && each.approved && !each.archived,
  );
  const sound = former?.status === "dead" && !rival;
  const [amount, counter] = [sound ? carriedFrom(former, game) : 0, game.grimoire.experience];
  return {
    amount,
    fact:
      former &&
      (counter && amount
        ? seasonWords.carried(priceText({ counter, amount }, game), former.name)
        : rulingWords.follows(former.name)),
    warning: sheet.follows && !sound && rulingWords.orphan,
  };
}

/** An approval fixes the starting XP too, unless a referee has given the character its own. */
function fixingStart(play: Play, carried: number): Draft[] {
  const { grimoire, settings } = play.game;
  const { ordered, isLive } = actionsOf(play);
  const counter = grimoire.counters.find(({ id }) => id === grimoire.experience);
  const own = ofKind(ordered.filter(isLive).filter(byReferee), "put").some(
    ({ data }) => data.field === `counter.${counter?.id}`,
  );
  const start = settings.starting_xp + carried;
  const claimed = ofKind(ordered, "create").some(({ data }) => data.carried);
  return counter && !own && (start || claimed) ? [sizing(counter, start)] : [];
}

/** `roster` is needed only for a character that comes after another. */
export function approvalQuestion(play: Play, roster: Summary[]): Question {
  const { sheet, game, ledger } = play;
  const { approved, objections } = requestsOf(play);
  const advances = approved.map(({ change }) => change).filter(({ data }) => data.raises);
  const built = fieldsOf(sheet);
  for (const { of, by } of advances.flatMap(({ data }) => data.raises ?? [])) built[of] -= by;
  const value = (name: keyof Fields) => `${words.fields[name]} ${fieldText(name, sheet[name])}`;
  const { player, group, ...usual } = blankFields(game.settings);
  const unusual = keysOf(usual).filter((name) => built[name] !== usual[name]);
  const { amount, fact, warning } = succession(play, roster);
  const warnings = texts(
    !isStartingBuild(built) && refereeWords.unusualBuild,
    unusual.length && words.labelled(refereeWords.unusualValues, unusual.map(value).join(", ")),
  );
  // A clash that nobody has answered stays in review.
  const { ordered, isLive } = actionsOf(play);
  const clashing = new Set(
    conflicts(standing(ofKind(ordered.filter(isLive), "set"))).flatMap((each) => each.changes),
  );
  const [named, rest] = fitting(
    ofKind(ledger.changes, "set").filter(({ id }) => !clashing.has(id)),
  );
  const replaces = [...advances, ...objections].map(({ id }) => id).concat(named);
  rest.push(...replaces.splice(LIMITS.most_ids));
  const approval: Draft[] = [
    { kind: "approve", data: { fields: fieldsOf(sheet), replaces } },
    ...fixingStart(play, amount),
    ...rest.map(settle),
  ];
  const brought = broughtTo(play);
  const counters = [...game.grimoire.counters, ...brought.counters.map(([counter]) => counter)];
  const belongings = [
    ...brought.entries.map((e) => dotted(e.name, costText(e, counters), effectText(e, counters))),
    ...brought.counters.map(([{ name, max }, size]) => `${name} ${size ?? max ?? 0}`),
  ].map((text) => words.labelled(reviewWords.brings, text));
  const without: Question["answers"] = [[reviewWords.withoutBrought, ...approval]];
  return {
    facts: texts(
      dotted(...CHARACTERISTICS.map(value)),
      !warnings.length && !belongings.length && refereeWords.usualSheet,
      ...belongings,
      fact,
    ),
    warnings: texts(...warnings, warning),
    answers: [
      [refereeWords.approve, ...approval, ...brought.drafts],
      ...(belongings.length ? without : []),
      [refereeWords.archive, { kind: "archive", data: { archived: true } }],
    ],
  };
}
