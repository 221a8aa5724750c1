// A character's fields, now and when each change was made. Mirrors `besace_rules/values.py`.
import { byReferee, type Change, type Fields, ofKind } from "./changes";
import { blankFields } from "./characteristics";
import { addTo } from "./groupBy";
import {
  compare,
  conflicts,
  type Heads,
  item,
  type ReviewItem,
  shownValues,
  standing,
} from "./history";
import type { Request } from "./requests";
import {
  CHARACTERISTICS,
  DANGERS,
  DEFAULT_SETTINGS,
  SCORES,
  type Settings,
  VALUES,
} from "./tables";

type Loose = Record<string, unknown>;

const USUAL: Loose = blankFields(DEFAULT_SETTINGS);
/** The scores are missing: one that nobody gave follows the game's setting. */
const BLANK = { ...USUAL };
const NAMES = [
  "name",
  "player",
  "type",
  "group",
  ...CHARACTERISTICS,
  ...Object.keys(BLANK).slice(3),
];
for (const danger of DANGERS) delete BLANK[danger];

export interface Values {
  create: Change<"create">;
  fields: Fields;
  approved: boolean;
  /** What the latest approval saw. */
  seen: Set<string>;
  heads: Heads;
  review: ReviewItem[];
  blank: Loose;
  advances: Request[];
}

/** The highest that a characteristic or a resistance can be. */
export const topOf = (of: string): number => Math.max(...(of in USUAL ? SCORES : VALUES));

/** Whether a value has that advance in it: a later set does, and an approval that lists it. */
export const includes = (given: Change | undefined, { change, since }: Request): boolean =>
  given?.kind === "approve"
    ? given.data.replaces.includes(change.id)
    : !!given && compare(given, since) > 0;

type Applied = [of: string, bought: Request, fits: boolean][];

/** The fields with the advances that they lack. Of each: its field, and whether it had room. */
function raised(
  fields: Loose,
  advances: Request[],
  giverOf: (field: string) => Change | undefined,
): [Loose, Applied] {
  const [values, applied]: [Loose, Applied] = [{ ...fields }, []];
  for (const bought of advances) {
    for (const { of, by } of bought.change.data.raises ?? []) {
      if (includes(giverOf(of), bought)) continue;
      const wanted = Number(values[of]) + by;
      applied.push([of, bought, wanted <= topOf(of)]);
      values[of] = Math.min(topOf(of), wanted);
    }
  }
  return [values, applied];
}

function disagreements(rivals: Change<"approve">[], heads: Heads): ReviewItem[] {
  const last = rivals.at(-1);
  if (!last || rivals.length < 2) return [];
  const changes = rivals.map(({ id }) => id) as ReviewItem["changes"];
  return NAMES.filter((field) => {
    const sets = heads.get(field);
    const dealtWith =
      sets &&
      (sets.some((c) => compare(c, last) > 0) || conflicts(new Map([[field, sets]])).length);
    const values = rivals.map(({ data }) => (data.fields as Loose)[field] ?? USUAL[field]);
    return new Set(values).size > 1 && !dealtWith;
  }).map((field) => ({ kind: "conflict", changes, field }));
}

export function valuesOf(
  create: Change<"create">,
  live: Change[],
  settings: Settings,
  bought: Request[],
): Values {
  const blank = blankFields(settings);
  const approvals = ofKind(live, "approve");
  const approval = approvals.at(-1);
  const seen = new Set(approval?.data.replaces);
  const approved = !!approval || byReferee(create);
  const sets = ofKind(live, "set").filter((c) => NAMES.includes(c.data.field));
  // An approval fixes the sets that it saw, but they still clash with one that it did not.
  const counted = standing(approved ? sets.filter(byReferee) : sets);
  const heads = new Map([...counted].filter(([, each]) => each.some((c) => !seen.has(c.id))));
  const advances = bought.filter(({ change }) => change.data.raises?.length);
  const [values] = raised(
    { ...blank, ...(approval?.data.fields ?? create.data), ...shownValues(heads) },
    advances,
    (field) => heads.get(field)?.at(-1) ?? approval,
  );
  const rivals = approvals.filter((c) => c === approval || !seen.has(c.id));
  const asked = approved
    ? sets.filter((c) => !byReferee(c) && !seen.has(c.id)).map((c) => item("late_set", c.id))
    : [item("approval", create.id)];
  return {
    ...{ create, approved, seen, heads, blank, advances },
    fields: Object.fromEntries(NAMES.map((name) => [name, values[name]])) as Fields,
    review: asked.concat(conflicts(heads), disagreements(rivals, heads)),
  };
}

/** The fields as the changes go by. An edit acts from then on, and so does its undo. */
export class Timeline {
  fields: Fields;
  private first: Fields;
  private edits = new Map<string, [Change, unknown][]>();
  private undos: Set<Change>;
  private passed = new Set<Change | undefined>();
  private due: Map<Change, Request>;
  private advances: Request[] = [];
  private applied: Applied = [];
  /** The ids of the advances that gave nothing: past the range, or under a set that is no higher. */
  lost: string[] = [];

  constructor(
    private values: Values,
    private skipped: Map<string, Change>,
  ) {
    this.first = { ...BLANK, ...values.create.data } as Fields;
    this.fields = this.first;
    this.undos = new Set(skipped.values());
    this.due = new Map(values.advances.map((each) => [each.since, each]));
  }

  /** Whether a set had a say in its time. A player's has none once the sheet is approved. */
  private counts(edit: Change): boolean {
    const { approved, seen, create } = this.values;
    return byReferee(edit) || !approved || (seen.has(edit.id) && !byReferee(create));
  }

  private add(field: string, change: Change, value: unknown): void {
    addTo(this.edits, field, [change, value]);
  }

  /** Returns whether the fields may have changed. */
  step(change: Change): boolean {
    const advance = this.due.get(change);
    if (change.kind === "set" && this.counts(change)) {
      const { field, value } = change.data;
      this.add(field, change, value);
      for (const [of, bought] of this.skipped.has(change.id) ? [] : this.applied)
        if (of === field && Number(value) <= Number((this.fields as Loose)[of]))
          this.lost.push(bought.change.id);
    } else if (advance) {
      this.advances.push(advance);
    } else if (change.kind === "approve") {
      for (const [field, value] of Object.entries({ ...BLANK, ...change.data.fields })) {
        const last = this.edits.get(field)?.at(-1)?.[0];
        const unseen =
          last?.kind === "set" && byReferee(last) && !change.data.replaces.includes(last.id);
        if (!unseen) this.add(field, change, value);
      }
    } else if (change.kind === "undo" && this.undos.has(change)) {
      this.passed.add(change);
    } else return false;
    const fields: Loose = { ...this.first };
    for (const [field, edits] of this.edits) {
      while (this.passed.has(this.skipped.get(edits.at(-1)?.[0].id ?? ""))) edits.pop();
      if (edits.length) fields[field] = edits.at(-1)?.[1];
    }
    const giverOf = (field: string) => this.edits.get(field)?.at(-1)?.[0];
    const [values, applied] = raised({ ...this.values.blank, ...fields }, this.advances, giverOf);
    for (const [of, bought, fits] of applied) {
      fields[of] = values[of];
      if (bought === advance && !fits) this.lost.push(bought.change.id);
    }
    this.applied = applied;
    this.fields = fields as Fields;
    return true;
  }
}
