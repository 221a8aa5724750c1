// What an entry ends on a character: conditions, named effects, unconsciousness.
import type { Cure, Draft, Entry } from "../rules/changes";
import { type Condition, hasKilled, isTimed } from "../rules/conditions";
import { attemptable } from "../rules/resistances";
import { type Helper, tables } from "../rules/tables";
import { byUrgency } from "../rules/urgency";
import { plain } from "../words/search";
import { entriesOf, moving } from "./amounts";
import type { Play } from "./character";

export const isCure = ({ cures, dispels, revives }: Entry): boolean =>
  !!(cures?.length || dispels?.length || revives);

/** The outcome tables decide, unless the entry says that it always works. */
function works(
  { sheet }: Play,
  { danger, means, always }: Cure,
  c: Condition,
  by: Helper,
): boolean {
  if (c.danger !== danger || c.late_cure || c.steps.includes(means)) return false;
  const legal = attemptable(c, sheet.pools.hp.current > 0);
  return !!always || legal.some((remedy) => remedy.means === means && remedy.by.includes(by));
}

/** Each of its cures treats one condition: the one asked for, or else the most urgent. */
function remedies(play: Play, { cures = [], name }: Entry, by: Helper, only?: string): Draft[] {
  const killed = (c: Condition) => +hasKilled(c, play.now);
  let open = byUrgency(play.sheet.conditions).sort(
    (a, b) => +(b.id === only) - +(a.id === only) || killed(a) - killed(b),
  );
  return cures.flatMap((cure): Draft[] => {
    const { means, always } = cure;
    const treated = open.find((c) => works(play, cure, c, by));
    if (!treated) return [];
    // A curse that this entry has just revealed is open to its next cure.
    const next = tables.opening.includes(means)
      ? { ...treated, steps: [...treated.steps, means] }
      : [];
    open = open.flatMap((c) => (c === treated ? next : c));
    return [{ kind: "remedy", data: { condition: treated.id, means, by, name, always } }];
  });
}

function reviving(play: Play, entry: Entry, by: Helper): Draft[] {
  const { name, modifiers = [] } = entry;
  const { sheet, now } = play;
  const heals = modifiers.some(
    ({ of, by, mode }) => of === "hp" && (mode === "fill" || (!mode && by > 0 && !isTimed(entry))),
  );
  return [
    ...(sheet.pools.hp.current || heals ? [] : moving(play, { of: "hp" }, 1)),
    // These are late, so they go to review.
    ...sheet.conditions
      .filter((c) => c.danger && !c.late_cure && hasKilled(c, now))
      .map(
        ({ id }): Draft => ({
          kind: "remedy",
          data: { condition: id, means: "magic", by, name, always: true },
        }),
      ),
  ];
}

/** Empty if there is nothing that it can end. `only` is the condition to treat first. */
export function curing(play: Play, entry: Entry, by: Helper, only?: string): Draft[] {
  const { conditions, effects, status } = play.sheet;
  const names = entry.dispels?.map(plain) ?? [];
  const dispelled = conditions
    .concat(effects)
    .filter((c) => c.effect && names.includes(plain(c.effect.name)));
  if (status === "dead") return [];
  return [
    ...remedies(play, entry, by, only),
    ...dispelled.map(
      ({ id }): Draft => ({ kind: "end", data: { condition: id, name: entry.name } }),
    ),
    ...(entry.revives ? reviving(play, entry, by) : []),
  ];
}

/** A condition of a danger that the entry cures, and that the tables keep it from curing. */
export const beyondCure = (play: Play, { cures = [] }: Entry, by: Helper): Condition | undefined =>
  byUrgency(play.sheet.conditions).find((c) => {
    const own = cures.filter(({ danger }) => danger === c.danger);
    return own.length && !own.some((cure) => works(play, cure, c, by));
  });

/** The character's entries that can treat it, each with who may. A companion can pour a potion. */
export const curesFor = (play: Play, { id }: Condition): { entry: Entry; by: Helper[] }[] =>
  entriesOf(play).flatMap((entry) => {
    const helpers: Helper[] = entry.item ? ["self", "companion"] : ["self"];
    const treats = (by: Helper) =>
      curing(play, entry, by, id).some(({ data }) => "condition" in data && data.condition === id);
    const by =
      isCure(entry) && !entry.danger && entry.lasts !== "passive" ? helpers.filter(treats) : [];
    return by.length ? { entry, by } : [];
  });
