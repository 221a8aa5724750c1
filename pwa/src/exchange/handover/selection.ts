// Which of a character's changes, and of its game's, belong together in a bundle.
import { byReferee, type Change, type Data, KINDS, ofKind, splitField } from "../../rules/changes";
import { currentEvent, isEarlier } from "../../rules/events";
import { compare, liveChanges, standing } from "../../rules/history";
import { gradeChange, isChange, isPublic } from "../../rules/reading";

/** A gift takes a section of the game that the character can do without only if its JSON is this short. */
const SHORT_SECTION = 2500;
/** The changes that complete the one that they name, which alone would say something else. */
const COMPANIONS = ["use", "apply", "count", "undo"];

type Links = Partial<Data["undo"] & Data["apply"] & Data["count"]>;

/** Bystanders can read a code. */
export function showable(changes: Change[]): Change[] {
  const open = changes.filter((c) => isPublic(c) && isChange(c));
  const ids = new Set(open.map(({ id }) => id));
  // An undo's reason may tell what the note said.
  return open.filter((c) => c.kind !== "undo" || ids.has(c.data.change)).sort(compare);
}

function targetsOf({ data }: Change): string[] {
  const { change, condition, reserve, parts } = data as Links;
  return [change, condition, reserve, parts].flat().filter((id) => id !== undefined);
}

/** With their companions, and what they are about, of which the receiver may know nothing. */
export function withRelated(chosen: Change[], among: Change[]): Change[] {
  const related = new Map(among.map((change) => [change.id, targetsOf(change)]));
  for (const change of among.filter(({ kind }) => COMPANIONS.includes(kind))) {
    for (const target of targetsOf(change)) related.get(target)?.push(change.id);
  }
  // A set's loop also visits what is added during it.
  const ids = new Set(chosen.map(({ id }) => id));
  for (const id of ids) for (const other of related.get(id) ?? []) ids.add(other);
  return among.filter(({ id }) => ids.has(id));
}

/** Past events' play, and what was said about it, leaves the sheet alone: it can come by sync. */
export function wholeSheet(all: Change[], unsent = new Set<string>()): Change[] {
  const valid = all.filter((c) => !gradeChange(c));
  const event = currentEvent(liveChanges(valid));
  const past = new Set<string>();
  for (const change of valid) {
    const { id, kind, data } = change;
    const isAboutPast = kind !== "death" && targetsOf(change).some((target) => past.has(target));
    const lasts = unsent.has(id) || event?.data.keep.includes(id) || (data as Links).lasting;
    if (!lasts && (KINDS[kind].per_event ? isEarlier(change, event) : isAboutPast)) past.add(id);
  }
  return withRelated(
    all.filter(({ id }) => !past.has(id)),
    all,
  );
}

/** How many changes of the whole sheet are the player's, then the referees'. */
export function tally(changes: Change[]): number[] {
  const sheet = wholeSheet(showable(changes));
  const rulings = sheet.filter(byReferee).length;
  return [sheet.length - rulings, rulings];
}

type Definition = Change<"set" | "put">;

/** The game's public values in force, without their history. */
export function definitionsOf(game: Change[]): Definition[] {
  const live = liveChanges(game);
  return [ofKind(live, "set"), ofKind(live, "put")].flatMap(
    (register) => [...standing(register).values()].flat() as Definition[],
  );
}

/** The definitions of the entries and counters that these changes put on a sheet. */
export function grantedBy(changes: Change[], definitions: Definition[], more: unknown[] = []) {
  const granted = ofKind(changes, "put").map(({ data }) => splitField(`${data.field}`)[1]);
  const ids = new Set([...granted.filter(Boolean), ...more]);
  return definitions.filter(({ data }) => ids.has(splitField(data.field)[1]));
}

function sectionOf({ data: { field } }: Definition): string | undefined {
  const [family] = splitField(field);
  if (family === "effect" || family === "entry") return "entries";
  return family === "rule" || family === "house_rules" ? family : undefined;
}

/** Settings, counters, referees' names, the entries that the sheet uses, and any short section. */
export function forGift(sheet: Change[], definitions: Definition[]): Definition[] {
  const valid = sheet.filter((c) => !gradeChange(c));
  const under = [
    ...ofKind(valid, "roll").map(({ data }) => data.effect?.id),
    ...ofKind(valid, "apply").map(({ data }) => data.entry.id),
  ];
  const needed = new Set(grantedBy(valid, definitions, under));
  const sizes = new Map<string | undefined, number>();
  for (const each of definitions.filter((each) => sectionOf(each) && !needed.has(each))) {
    const section = sectionOf(each);
    sizes.set(section, (sizes.get(section) ?? 0) + JSON.stringify(each.data).length);
  }
  return definitions.filter(
    (each) => needed.has(each) || (sizes.get(sectionOf(each)) ?? 0) <= SHORT_SECTION,
  );
}
