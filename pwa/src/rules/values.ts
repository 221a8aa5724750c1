// A character's fields, now and when each change was made. Mirrors `besace_rules/values.py`.
import { byReferee, type Change, type Fields, ofKind } from "./changes";
import { blankFields } from "./characteristics";
import {
  compare,
  conflicts,
  type Heads,
  item,
  type ReviewItem,
  shownValues,
  standing,
} from "./history";
import { CHARACTERISTICS, DANGERS, DEFAULT_SETTINGS, type Settings } from "./tables";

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

export function valuesOf(create: Change<"create">, live: Change[], settings: Settings): Values {
  const blank = blankFields(settings);
  const approvals = ofKind(live, "approve");
  const approval = approvals.at(-1);
  const seen = new Set(approval?.data.replaces);
  const approved = !!approval || byReferee(create);
  const sets = ofKind(live, "set").filter((c) => NAMES.includes(c.data.field));
  // An approval fixes the sets that it saw, but they still clash with one that it did not.
  const counted = standing(approved ? sets.filter(byReferee) : sets);
  const heads = new Map([...counted].filter(([, each]) => each.some((c) => !seen.has(c.id))));
  const values: Loose = {
    ...blank,
    ...(approval?.data.fields ?? create.data),
    ...shownValues(heads),
  };
  const rivals = approvals.filter((c) => c === approval || !seen.has(c.id));
  const asked = approved
    ? sets.filter((c) => !byReferee(c) && !seen.has(c.id)).map((c) => item("late_set", c.id))
    : [item("approval", create.id)];
  return {
    ...{ create, approved, seen, heads },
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

  constructor(
    private values: Values,
    private skipped: Map<string, Change>,
  ) {
    this.first = { ...BLANK, ...values.create.data } as Fields;
    this.fields = this.first;
    this.undos = new Set(skipped.values());
  }

  /** Whether a set had a say in its time. A player's has none once the sheet is approved. */
  private counts(edit: Change): boolean {
    const { approved, seen, create } = this.values;
    return byReferee(edit) || !approved || (seen.has(edit.id) && !byReferee(create));
  }

  private add(field: string, change: Change, value: unknown): void {
    if (!this.edits.get(field)?.push([change, value])) this.edits.set(field, [[change, value]]);
  }

  /** Returns whether the fields may have changed. */
  step(change: Change): boolean {
    if (change.kind === "set" && this.counts(change)) {
      this.add(change.data.field, change, change.data.value);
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
    this.fields = fields as Fields;
    return true;
  }
}
