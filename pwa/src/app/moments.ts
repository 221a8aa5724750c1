// The moments that a player marks: a fight's end, a rest, and the game's own periods.
import type { Draft, Entry } from "../rules/changes";
import { isBonus, isTimed } from "../rules/conditions";
import { keyOf } from "../rules/modifiers";
import type { Prepared } from "../store/ledger";
import { plain } from "../words/search";
import { paying, receiving, unpaid } from "./abilities";
import { countersOf, entriesOf, type Gauge, isMovable, levelOf } from "./amounts";
import type { Play } from "./character";
import { curing } from "./cures";
import { ending } from "./effects";

export interface Moment {
  /** Without it, this is one of the game's own periods. */
  moment?: "fight" | "rest";
  /** Of that period, or of one rest among several. */
  name?: string;
  /** What the game says that this rest gives. */
  rest?: Entry;
}

/** Each moment includes those below it. */
const INCLUDED = { fight: ["fight"], rest: ["fight", "rest"] };

const includes = ({ moment }: Moment, other = "") => !!moment && INCLUDED[moment].includes(other);

/** The uses and the counters that it refills, full or not: another phone may have spent them. */
function gaugesOf(play: Play, at: Moment): (Gauge & { name: string })[] {
  const isRefilled = ({ uses }: Entry) =>
    at.moment
      ? includes(at, uses?.refill)
      : uses?.period && plain(uses.period) === plain(at.name ?? "");
  return [
    ...entriesOf(play)
      .filter(isRefilled)
      .map(({ id, name }) => ({ of: "uses" as const, entry: id, name })),
    ...countersOf(play)
      .filter(({ refill }) => includes(at, refill))
      .map(({ id, name }) => ({ of: "counter" as const, counter: id, name })),
  ].filter((gauge) => isMovable(play, gauge));
}

function isSpent({ sheet }: Play, gauge: Gauge): boolean {
  const { current, max } = levelOf(sheet, gauge) ?? {};
  return max === null ? keyOf(gauge) in sheet.refills : current !== max;
}

/** No rest stops a countdown to death. */
const endedBy = ({ sheet }: Play, at: Moment) =>
  sheet.conditions.concat(sheet.effects).filter((c) => !c.lethal && includes(at, c.entry?.lasts));

/** Whether a rest's effect would be of any use. The app cannot tell that of mere words. */
const helps = (play: Play, rest: Entry): boolean =>
  isTimed(rest) ||
  !!rest.words?.effect ||
  curing(play, rest, "self").length > 0 ||
  !!rest.modifiers?.some(
    (each) =>
      isBonus(each) ||
      levelOf(play.sheet, each as Gauge)?.max === null ||
      isSpent(play, each as Gauge),
  );

/** The names of what it would refill and end, and the rest that it would give. */
export const outcomeOf = (play: Play, at: Moment) => ({
  refilled: gaugesOf(play, at).flatMap((gauge) => (isSpent(play, gauge) ? gauge.name : [])),
  ended: endedBy(play, at).flatMap(({ entry }) => entry?.name ?? []),
  rest: at.rest && helps(play, at.rest) ? at.rest : undefined,
});

/** The moments that would change something now. A game with several rests has one for each. */
export function dueMoments(play: Play): Moment[] {
  const rests = play.game.grimoire.entries.filter(({ rest, hidden }) => rest && !hidden);
  const periods = new Map(
    entriesOf(play).flatMap(({ uses }) =>
      uses?.period ? [[plain(uses.period), uses.period]] : [],
    ),
  );
  const all: Moment[] = [
    { moment: "fight" },
    ...(rests.length > 1
      ? rests.map((rest): Moment => ({ moment: "rest", name: rest.name, rest }))
      : [{ moment: "rest", rest: rests[0] } as const]),
    ...[...periods.values()].map((name) => ({ name })),
  ];
  return all.filter((at) => {
    const { refilled, ended, rest } = outcomeOf(play, at);
    return !play.sheet.status.startsWith("dead") && (refilled.length || ended.length || rest);
  });
}

/** What a rest costs, such as a ration. */
export const restCost = ({ id, name, costs }: Entry): Entry => ({ id, name, costs });

/** One action: the refill, the ends, then a rest's own effect if that can be paid for. */
export function marking(play: Play, at: Moment): Prepared[] {
  const { moment, name } = at;
  const gauges = gaugesOf(play, at).map(({ name, ...gauge }) => gauge);
  const { rest } = outcomeOf(play, at);
  return [
    { kind: "refill", data: { gauges, moment, name, lasting: !moment || undefined } } as Draft,
    ...endedBy(play, at).map(({ id }) => ending(id)),
    ...(rest && !unpaid(play, restCost(rest)).length
      ? [...paying(play, restCost(rest)), ...receiving(play, rest, {}, rest.costs)]
      : []),
  ];
}
