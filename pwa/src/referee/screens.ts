import type { ComponentType } from "preact";
import type { Game } from "../rules/game";
import type { Join } from "../store/join";

/** What every screen of the referee's tab gets. `path` is the address after the screen's name. */
export interface RefereeProps {
  join: Join;
  game: Game;
  path: string[];
}

/** `#/referee/<name>`. The roster has the empty name. */
export const REFEREE_SCREENS = new Map<string, ComponentType<RefereeProps>>([]);
