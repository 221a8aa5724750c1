import type { ComponentType } from "preact";
import type { ScreenProps } from "./app/route";
import { RollScreen, RollStep } from "./screens/roll/RollScreen";
import { SheetScreen } from "./screens/sheet/SheetScreen";
import { onDemand } from "./ui/frame/onDemand";

const grapple = onDemand(
  async () => (await import("./screens/grapple/GrappleScreen")).GrappleScreen,
);
const handover = () => import("./screens/handover/screens");
const host = (name: keyof typeof import("./screens/host/screens")) =>
  onDemand<ScreenProps>(async () => (await import("./screens/host/screens"))[name]);
const season = (name: keyof typeof import("./screens/season/screens")) =>
  onDemand<ScreenProps>(async () => (await import("./screens/season/screens"))[name]);

export const SCREENS = new Map<string, ComponentType<ScreenProps> & { preload?(): unknown }>([
  ["sheet", SheetScreen],
  [
    "abilities",
    onDemand(async () => (await import("./screens/sheet/AbilitiesScreen")).AbilitiesScreen),
  ],
  ["learn", season("LearnScreen")],
  ["history", season("HistoryScreen")],
  ["roll", RollScreen],
  ["grapple", grapple],
  ["rules", onDemand(async () => (await import("./screens/reference/RulesScreen")).RulesScreen)],
  [
    "characters",
    onDemand(async () => (await import("./screens/characters/CharactersScreen")).CharactersScreen),
  ],
  ["log", onDemand(async () => (await import("./screens/log/LogScreen")).LogScreen)],
  [
    "settings",
    onDemand(async () => (await import("./screens/settings/SettingsScreen")).SettingsScreen),
  ],
  [
    "grimoire",
    onDemand(async () => (await import("./screens/grimoire/GrimoireScreen")).GrimoireScreen),
  ],
  ["status", onDemand(async () => (await import("./screens/status/StatusScreen")).StatusScreen)],
  ["join", onDemand(async () => (await import("./screens/join/JoinScreen")).JoinScreen)],
  ["new-game", host("NewGameScreen")],
  ["restore", host("RestoreScreen")],
  ["host", host("HostScreen")],
  ["scan", onDemand(async () => (await handover()).ScanScreen)],
  ["handover", onDemand(async () => (await handover()).ShowScreen)],
  [
    "referee",
    onDemand(async () => (await import("./screens/referee/RefereeScreen")).RefereeScreen),
  ],
]);

/** The screens needed in a hurry are made ready before anyone taps. */
export function preloadTabs(): void {
  RollStep.preload();
  grapple.preload();
}
