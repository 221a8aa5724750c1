// Which of a character's changes, and of its game's, belong together in a bundle.
import type { Change, Data } from "../../rules/changes";
import { actionOf, byReferee, compare, KINDS, ofKind, splitField } from "../../rules/changes";
import { currentEvent, isEarlier } from "../../rules/events";
import { addTo } from "../../rules/groupBy";
import { inOrder, liveChanges, standing } from "../../rules/history";
import { gradeChange, isChange, isPublic } from "../../rules/reading";

/** A gift takes a section of the game that the character can do without only if its JSON is this short. */
const SHORT_SECTION = 2500;

type Links = Partial<Data["undo"] & Data["adjust"] & Data["count"]>;

const isUndoOrRedo = ({ kind }: Change) => kind === "undo" || kind === "redo";

/** Bystanders can read a code. */
export function showable(changes: Change[]): Change[] {
  const open = changes.filter((c) => isPublic(c) && isChange(c));
  const ids = new Set(open.flatMap((change) => [change.id, actionOf(change)]));
  // An undo's reason may tell what the note said.
  return open
    .filter((c) => !isUndoOrRedo(c) || ids.has(`${(c.data as Links).change}`))
    .sort(compare);
}

function targetsOf({ data }: Change): string[] {
  const { change, condition, absorb } = data as Links;
  const reserves = Array.isArray(absorb) ? absorb.map((each) => each?.effect) : [];
  return [change, condition, ...reserves].filter((id) => id !== undefined);
}

/** With the rest of their actions, their undos, and what they are about. */
export function withRelated(chosen: Change[], among: Change[]): Change[] {
  const related = new Map<string, string[]>();
  const link = (from: string, to: string) => addTo(related, from, to);
  const valid = among.filter((change) => !gradeChange(change));
  const read = inOrder(valid);
  for (const change of [...among, ...read]) {
    const mutual = [actionOf(change), ...(isUndoOrRedo(change) ? targetsOf(change) : [])];
    for (const id of [...targetsOf(change), ...mutual]) link(change.id, id);
    for (const id of mutual) link(id, change.id);
  }
  // What today's reading leaves out of an older action may still matter to how it reads the rest.
  const kept = new Set(read.map(({ id }) => id));
  for (const { id, at } of valid) {
    link(id, `${at}`);
    if (!kept.has(id)) link(`${at}`, id);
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
    const lasts =
      unsent.has(id) ||
      event?.data.keep.includes(id) ||
      (data as Links).lasting ||
      (data as Links).absorb?.some((each) => each.lasting);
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
  const heads = standing([...ofKind(live, "set"), ...ofKind(live, "put")]);
  // As they were written, which is what travels.
  const isMark = ({ data }: Change) => "hidden" in data;
  const shown = [...heads.values()].flatMap((each) =>
    each.some(isMark) ? each.filter(isMark) : each,
  );
  const ids = new Set(shown.map(({ id }) => id));
  return game.filter((change) => ids.has(change.id) && isPublic(change)) as Definition[];
}

/** The definitions of the entries and counters that these changes put on a sheet. */
export function grantedBy(changes: Change[], definitions: Definition[], more: unknown[] = []) {
  const granted = ofKind(changes, "put").map(({ data }) => splitField(`${data.field}`)[1]);
  const carried = [...ofKind(changes, "item"), ...ofKind(changes, "request")].map(
    ({ data }) => data.entry,
  );
  const ids = new Set([...granted.filter(Boolean), ...carried, ...more]);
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
