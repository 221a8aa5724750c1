// Whom the banner keeps in sight. They are read with the first frame, so that it moves nothing.
import { BARE, LOCAL, samePlace } from "../store/ledger";
import type { Reader } from "../store/reader";
import type { Summary } from "../store/summary";
import { MINUTE } from "../words/time";
import { type LoadedCharacter, loadCharacter } from "./character";

/** Nobody confirms the death of a roll made with no character, so its banner leaves by itself. */
export const BARE_DEATH_MS = 10 * MINUTE;

/** This phone's characters, and its rolls with no character, that have a lethal condition. */
export async function loadDying(tx: Reader): Promise<LoadedCharacter[]> {
  const [joins, now] = await Promise.all([tx.joins(), tx.now()]);
  const own = joins.flatMap(({ id, character }) => (character ? id : []));
  const summaries = await Promise.all([...own, LOCAL].map((join) => tx.summaries(join)));
  const isDying = (summary: Summary) => {
    const since = samePlace(summary, BARE) ? now - BARE_DEATH_MS : -Infinity;
    return summary.sheet?.conditions.some((c) => c.lethal && (c.deadline ?? now) > since);
  };
  const dying = summaries.flat().filter(isDying);
  return Promise.all(dying.map((place) => loadCharacter(tx, place)));
}
