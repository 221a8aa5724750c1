import { isInVain } from "../../app/abilities";
import type { Play } from "../../app/character";
import { beyondCure, curing, isCure } from "../../app/cures";
import type { Entry } from "../../rules/changes";
import { attemptable } from "../../rules/resistances";
import type { Helper } from "../../rules/tables";
import { abilityWords } from "../../words/abilities/words";
import { conditionName } from "../../words/conditionName";
import { remediesText } from "../../words/conditions/remedies";
import { conditionWords } from "../../words/conditions/words";

/** Why an entry's cure would do nothing for this character, with what would. False if it works. */
export function whyNoCure(play: Play, entry: Entry, by: Helper = "self"): string | false {
  if (!isCure(entry) || curing(play, entry, by).length) return false;
  const beyond = beyondCure(play, entry, by);
  if (!beyond?.outcome) return isInVain(play, entry, by) && abilityWords.nothingToCure;
  const legal = attemptable(beyond, play.sheet.pools.hp.current > 0);
  const what = `${conditionName(beyond)} (${conditionWords.outcomes[beyond.outcome]})`;
  const instead = legal.length
    ? abilityWords.instead(remediesText(legal))
    : conditionWords.noRemedy;
  return `${abilityWords.beyondCure(what)} ${instead}`;
}
