// The fold of the changes that belong to a whole game. Mirrors `besace_rules/game.py`.

import type { Register } from "./changes";
import { byReferee, type NamedEffect, ofKind } from "./changes";
import type { Grimoire } from "./grimoire";
import { grimoireOf, ofFamily } from "./grimoire";
import { conflicts, liveChanges, type ReviewItem, shownValues, standing } from "./history";
import { remembering } from "./remembering";
import { DEFAULT_SETTINGS, type Settings } from "./tables";

export interface Game {
  name: string;
  settings: Settings;
  house_rules: string;
  event: number;
  effects: NamedEffect[];
  review: ReviewItem[];
  grimoire: Grimoire;
}

export const EFFECT_PREFIX = "effect.";

/** A referee's name, or a choice made in an import, is nothing to rule on. */
const NOT_RULES = /^(device|import|imported)\./;

export const foldGame = remembering((changes): Game => {
  const live = liveChanges(changes.filter(byReferee));
  const register = (kind: Register) => standing(ofKind(live, kind));
  const [sets, puts, secrets] = [register("set"), register("put"), register("secret")];
  const values = shownValues(sets);
  const { name = "", house_rules = "", event = 1 } = values as Partial<Game>;
  return {
    name,
    settings: {
      ...DEFAULT_SETTINGS,
      ...Object.fromEntries(Object.entries(values).filter(([key]) => key in DEFAULT_SETTINGS)),
    },
    house_rules,
    event,
    effects: [...ofFamily<NamedEffect>(values, "effect")].map(([id, each]) => ({ ...each, id })),
    review: [sets, puts, secrets].flatMap((heads) =>
      conflicts(new Map([...heads].filter(([field]) => !NOT_RULES.test(field)))),
    ),
    grimoire: grimoireOf(values, shownValues(puts), shownValues(secrets)),
  };
});
