// A new game's first steps are this phone's own business: they are not in the game's log.
import type { Steps } from "../store/database";
import { save } from "./phone";

export const setSteps = (join: string, more: Steps): Promise<void> =>
  save(async (tx) => {
    const { steps } = await tx.preferences();
    await tx.prefer({ steps: { ...steps, [join]: { ...steps?.[join], ...more } } });
  });
