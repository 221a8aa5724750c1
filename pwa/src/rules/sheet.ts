// The fold. Mirrors `besace_rules/sheet.py`, whose random histories it must reproduce.
import { byReferee, type Change, type Fields, KINDS, ofKind } from "./changes";
import { blankFields, derive } from "./characteristics";
import { type Condition, Course, hasKilled, isDue } from "./conditions";
import { currentEvent, isEarlier, strayPlay } from "./events";
import { conflicts, inOrder, type ReviewItem, shownValues, standing, undone } from "./history";
import { CHARACTERISTICS, POOLS, type Pool, type Settings } from "./tables";

export type Status = "well" | "unconscious" | "dying" | "dead_unconfirmed" | "dead";

export interface Sheet extends Fields {
  id: string;
  grapple: number;
  pools: Record<Pool, { current: number; max: number }>;
  conditions: Condition[];
  /** This event's rolls that were resisted or have ended. */
  past: Condition[];
  review: ReviewItem[];
  status: Status;
  paused: boolean;
  approved: boolean;
  archived: boolean;
  present: boolean;
  event: number;
  /** Fields whose value is a referee's edit. */
  refereed: string[];
}

const item = (kind: ReviewItem["kind"], ...changes: ReviewItem["changes"]): ReviewItem => ({
  kind,
  changes,
});

function foldFields(create: Change<"create">, live: Change[], settings: Settings) {
  const blank = blankFields(settings);
  const names = ["name", ...CHARACTERISTICS, ...Object.keys(blank)];
  const approval = ofKind(live, "approve").at(-1);
  const seen = new Set(approval?.data.replaces);
  const approved = !!approval || byReferee(create);
  const sets = ofKind(live, "set").filter((c) => !seen.has(c.id) && names.includes(c.data.field));
  const heads = standing(approved ? sets.filter(byReferee) : sets);
  const values: Record<string, unknown> = {
    ...blank,
    ...(approval?.data.fields ?? create.data),
    ...shownValues(heads),
  };
  const review = approved
    ? sets.filter((c) => !byReferee(c)).map((c) => item("late_set", c.id))
    : [item("approval", create.id)];
  return {
    fields: Object.fromEntries(names.map((name) => [name, values[name]])) as Fields,
    approved,
    review: [...review, ...conflicts(heads)],
    refereed: [...heads].filter(([, all]) => all.at(-1)?.role === "referee").map(([name]) => name),
  };
}

/** HP, MP, techniques and saves, clamped at each step. */
class Pools {
  pools: Sheet["pools"];
  overspent: ReviewItem[] = [];
  // Each day's spends are also followed apart, so that overspending outlives the refill.
  private days = new Map<string, number>();

  constructor(
    sizes: Record<Pool, number>,
    private now: number,
  ) {
    this.pools = Object.fromEntries(
      POOLS.map((pool) => [pool, { current: sizes[pool], max: sizes[pool] }]),
    ) as Sheet["pools"];
  }

  adjust(change: Change<"adjust">, course: Course): void {
    const { pool: name, by, until, bleed_out_ms, condition } = change.data;
    const { hp, [name]: pool } = this.pools;
    if (!pool) return;
    const before = hp.current;
    const clamp = (value: number) => Math.max(0, Math.min(value, pool.max));
    const left = (this.days.get(name + until) ?? pool.max) + by;
    this.days.set(name + until, clamp(left));
    if (left < 0 && pool !== hp) this.overspent.push(item("overspent", change.id));
    if (until === undefined || until > this.now) pool.current = clamp(pool.current + by);

    if (before && !hp.current && bleed_out_ms) course.bleedOut(change, bleed_out_ms);
    else if (hp.current && !before) course.wake(change);
    else if (name === "saves" && by < 0 && condition) course.treat(condition, change);
  }
}

function conditionReview(course: Course, now: number): ReviewItem[] {
  const items: ReviewItem[] = [];
  for (const c of course.conditions.values()) {
    if (!c.ended && c.lethal && !course.dead) {
      if (c.late_cure) items.push(item("late_cure", c.id, c.late_cure));
      else if (isDue(c, now)) items.push(item("death", c.id));
    }
    if (c.steps.length && c.effect?.secret && c.nature === null) items.push(item("secret", c.id));
  }
  return items;
}

/** A living character's status at `now`. */
export function statusOf(conditions: Condition[], hp: number, now: number): Status {
  if (conditions.some((c) => hasKilled(c, now))) return "dead_unconfirmed";
  return conditions.some((c) => c.lethal) ? "dying" : hp ? "well" : "unconscious";
}

/**
 * One character's sheet at `now`, or null until its `create` arrives.
 * A `solo` sheet belongs to no game: its player confirms deaths, and nothing goes to review.
 */
export function fold(
  changes: Change[],
  settings: Settings,
  now: number,
  solo = false,
): Sheet | null {
  const ordered = inOrder(changes);
  const creates = ofKind(ordered, "create");
  const create = creates.find(byReferee) ?? creates[0];
  if (!create) return null;
  const skipped = undone(ordered);
  const live = ordered.filter((change) => !skipped.has(change.id));
  const { fields, approved, refereed, review } = foldFields(create, live, settings);
  const sizes = derive(fields, settings);

  const event = currentEvent(live);
  const pools = new Pools(sizes, now);
  const course = new Course();
  let present = false;
  let archived = false;
  for (const change of live) {
    if (isEarlier(change, event)) {
      if (!event?.data.keep.includes(change.id)) continue;
      if (change.kind === "roll") course.roll(change);
      else if (change.kind === "adjust" && change.data.bleed_out_ms) {
        course.bleedOut(change, change.data.bleed_out_ms);
      }
    } else if (change.kind === "adjust") pools.adjust(change, course);
    else if (change.kind === "roll") course.roll(change);
    else if (change.kind === "pause") course.pause(change);
    else if (change.kind === "death") {
      if (solo || byReferee(change)) course.death(change);
    } else if (change.kind === "checkin") present = change.data.present;
    else if (change.kind === "archive") archived = change.data.archived;
    else if (
      KINDS[change.kind].references?.includes("condition") &&
      "condition" in change.data &&
      change.data.condition
    )
      course.treat(change.data.condition, change);
  }
  course.expire(now);

  review.push(...pools.overspent);
  for (const roll of ofKind(ordered, "roll")) {
    const undo = skipped.get(roll.id);
    if (undo && !byReferee(undo) && !isEarlier(roll, event)) {
      review.push(item("cancelled_roll", undo.id, roll.id));
    }
  }
  const settled = new Set(ofKind(live, "settle").map((c) => c.data.change));
  const unsettled = review.filter(
    ({ kind, changes: [id] }) => kind === "approval" || kind === "conflict" || !settled.has(id),
  );
  const conditions = course.open();
  return {
    id: create.character ?? "",
    ...fields,
    grapple: sizes.grapple,
    pools: pools.pools,
    conditions,
    past: [...course.conditions.values()].filter((c) => c.ended),
    review: solo ? [] : [...unsettled, ...strayPlay(live, event), ...conditionReview(course, now)],
    status: course.dead ? "dead" : statusOf(conditions, pools.pools.hp.current, now),
    paused: course.paused,
    approved,
    archived,
    present,
    event: event?.data.number ?? 1,
    refereed,
  };
}
