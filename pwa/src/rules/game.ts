// The fold of the changes that belong to a whole game. Mirrors `besace_rules/game.py`.
import { byReferee, type Change, isRegister, type Register } from "./changes";
import { type Grimoire, grimoireOf, ofFamily } from "./grimoire";
import type { Heads, ReviewItem } from "./history";
import { conflicts, liveChanges, shownValues, standing } from "./history";
import { DEFAULT_SETTINGS, type Settings } from "./tables";
import { type PastTerms, pastTermsOf } from "./terms";

export interface Game {
  name: string;
  settings: Settings;
  house_rules: string;
  event: number;
  review: ReviewItem[];
  grimoire: Grimoire;
  /** The names and dates of its events. */
  calendar: { event: number; name: string; date?: string }[];
  pastTerms: PastTerms;
}

/** A referee's name, or what an import remembers, is nothing to rule on. */
const NOT_RULES = /^(device|import|imported)\./;

const isMark = ({ kind, data }: Change<Register>) => kind === "put" && data.hidden;

/** A hidden value comes last, and so shows. The mark that it leaves for players has no say. */
function inForce(heads: Change<Register>[]): Change<Register>[] {
  const secrets = heads.filter(({ kind, data }) => kind === "secret" && data.value !== null);
  const all = heads
    .filter((change) => change.kind !== "secret" && !isMark(change))
    .concat(secrets.length ? secrets : heads.filter(isMark).slice(-1));
  return all.length ? all : heads;
}

export function foldGame(changes: Change[]): Game {
  const live = liveChanges(changes.filter(byReferee)).filter(isRegister) as Change<Register>[];
  const heads = new Map(
    [...standing(live)].map(([field, each]) => [field, inForce(each)]),
  ) as Heads;
  const values = shownValues(heads);
  const { name = "", house_rules = "", event = 1 } = values as Partial<Game>;
  return {
    name,
    settings: {
      ...DEFAULT_SETTINGS,
      ...Object.fromEntries(Object.entries(values).filter(([key]) => key in DEFAULT_SETTINGS)),
    },
    house_rules,
    event,
    review: conflicts(new Map([...heads].filter(([field]) => !NOT_RULES.test(field)))),
    grimoire: grimoireOf(heads, live),
    calendar: [...ofFamily<Game["calendar"][number]>(values, "calendar").values()],
    pastTerms: pastTermsOf(live),
  };
}
