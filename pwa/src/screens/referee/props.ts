import type { Game } from "../../rules/game";
import type { Join } from "../../store/join";
import type { Member } from "./roster/members";

/** What every screen of the referee's tab gets. `path` is the address after the screen's name. */
export interface RefereeProps {
  join: Join;
  game: Game;
  /** Every character, archived ones included, by name. */
  roster: Member[];
  path: string[];
}
