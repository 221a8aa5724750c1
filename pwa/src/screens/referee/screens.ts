import type { ComponentType } from "preact";
import { onDemand } from "../../ui/frame/onDemand";
import { MoreScreen } from "./MoreScreen";
import type { RefereeProps } from "./props";
import { RosterScreen } from "./roster/RosterScreen";

const management = (name: keyof typeof import("./management")) =>
  onDemand<RefereeProps>(async () => (await import("./management"))[name]);
const event = (name: keyof typeof import("./event/screens")) =>
  onDemand<RefereeProps>(async () => (await import("./event/screens"))[name]);
const spreadsheets = (name: keyof typeof import("./spreadsheets/screens")) =>
  onDemand<RefereeProps>(async () => (await import("./spreadsheets/screens"))[name]);

const grimoire = onDemand<RefereeProps>(
  async () => (await import("./grimoire/GameGrimoireScreen")).GameGrimoireScreen,
);

export const KeepLink: ComponentType<RefereeProps> = management("KeepLink");
export const CarryOver: ComponentType<RefereeProps> = event("CarryOver");

/** `#/referee/<name>`. The roster has the empty name. */
export const REFEREE_SCREENS = new Map<string, ComponentType<RefereeProps>>([
  ["", RosterScreen],
  ["more", MoreScreen],
  ["character", management("CharacterScreen")],
  ["new", management("NewScreen")],
  ["walk-in", management("WalkInScreen")],
  ["cards", management("SelectedCards")],
  ["review", management("ReviewScreen")],
  ["game", management("GameScreen")],
  ["access", management("AccessScreen")],
  ["ready", management("ReadyScreen")],
  ["items", management("ItemsScreen")],
  ["board", event("BoardScreen")],
  ["group", event("GroupScreen")],
  ["grimoire", grimoire],
  ["effects", grimoire],
  ["wrapup", event("WrapUpScreen")],
  ["catch-up", onDemand(async () => (await import("./catchup/CatchUpScreen")).CatchUpScreen)],
  ["erase", onDemand(async () => (await import("./erasure/EraseScreen")).EraseScreen)],
  ["import", spreadsheets("ImportScreen")],
  ["export", spreadsheets("ExportScreen")],
  ["paper", onDemand(async () => (await import("./paper/PaperScreen")).PaperScreen)],
]);
