import type { ComponentType } from "preact";
import type { Game } from "../rules/game";
import { onDemand } from "../shell/onDemand";
import type { Join } from "../store/join";
import { MoreScreen } from "./MoreScreen";
import type { Member } from "./roster/members";
import { RosterScreen } from "./roster/RosterScreen";

/** What every screen of the referee's tab gets. `path` is the address after the screen's name. */
export interface RefereeProps {
  join: Join;
  game: Game;
  /** Every character, archived ones included, by name. */
  roster: Member[];
  path: string[];
}

// These screens share most of their parts, so they travel in one chunk.
const desk = (name: keyof typeof import("./desk")) =>
  onDemand<RefereeProps>(async () => (await import("./desk"))[name]);
const event = (name: keyof typeof import("./event/screens")) =>
  onDemand<RefereeProps>(async () => (await import("./event/screens"))[name]);
const spreadsheets = (name: keyof typeof import("./spreadsheets/screens")) =>
  onDemand<RefereeProps>(async () => (await import("./spreadsheets/screens"))[name]);

export const CarryOver: ComponentType<RefereeProps> = event("CarryOver");

/** `#/referee/<name>`. The roster has the empty name. */
export const REFEREE_SCREENS = new Map<string, ComponentType<RefereeProps>>([
  ["", RosterScreen],
  ["more", MoreScreen],
  ["character", desk("CharacterScreen")],
  ["new", desk("NewScreen")],
  ["walk-in", desk("WalkInScreen")],
  ["review", desk("ReviewScreen")],
  ["game", desk("GameScreen")],
  ["access", desk("AccessScreen")],
  ["board", event("BoardScreen")],
  ["group", event("GroupScreen")],
  ["effects", event("EffectsScreen")],
  ["wrapup", event("WrapUpScreen")],
  ["import", spreadsheets("ImportScreen")],
  ["export", spreadsheets("ExportScreen")],
  ["paper", onDemand(async () => (await import("./paper/PaperScreen")).PaperScreen)],
]);
