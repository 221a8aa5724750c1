// The fold of the changes that belong to a whole game. Mirrors `besace_rules/game.py`.
import { byReferee, type Change, type NamedEffect, ofKind } from "./changes";
import { conflicts, liveChanges, type ReviewItem, shownValues, standing } from "./history";
import { DEFAULT_SETTINGS, type Settings } from "./tables";

export interface Game {
  name: string;
  settings: Settings;
  house_rules: string;
  event: number;
  effects: NamedEffect[];
  review: ReviewItem[];
}

export const EFFECT_PREFIX = "effect.";

export function foldGame(changes: Change[]): Game {
  const heads = standing(ofKind(liveChanges(changes.filter(byReferee)), "set"));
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
    effects: Object.entries(values)
      .filter(([field, value]) => value && field.startsWith(EFFECT_PREFIX))
      .map(([field, value]) => ({
        ...(value as NamedEffect),
        id: field.slice(EFFECT_PREFIX.length),
      })),
    review: conflicts(heads),
  };
}
