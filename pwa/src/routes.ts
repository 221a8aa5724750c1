import type { ComponentType } from "preact";
import type { ScreenProps } from "./app/route";
import { RollScreen, RollStep } from "./screens/roll/RollScreen";
import { SheetScreen } from "./screens/sheet/SheetScreen";
import { onDemand } from "./ui/frame/onDemand";

const grapple = onDemand(
  async () => (await import("./screens/grapple/GrappleScreen" /* pack: play */)).GrappleScreen,
);
const handover = () => import("./screens/handover/screens" /* pack: screens */);

export const SCREENS = new Map<string, ComponentType<ScreenProps> & { preload?(): unknown }>([
  ["sheet", SheetScreen],
  [
    "abilities",
    onDemand(
      async () =>
        (await import("./screens/sheet/AbilitiesScreen" /* pack: play */)).AbilitiesScreen,
    ),
  ],
  ["roll", RollScreen],
  ["grapple", grapple],
  [
    "rules",
    onDemand(
      async () => (await import("./screens/reference/RulesScreen" /* pack: screens */)).RulesScreen,
    ),
  ],
  [
    "characters",
    onDemand(
      async () =>
        (await import("./screens/characters/CharactersScreen" /* pack: screens */))
          .CharactersScreen,
    ),
  ],
  [
    "log",
    onDemand(async () => (await import("./screens/log/LogScreen" /* pack: screens */)).LogScreen),
  ],
  [
    "settings",
    onDemand(
      async () =>
        (await import("./screens/settings/SettingsScreen" /* pack: screens */)).SettingsScreen,
    ),
  ],
  [
    "grimoire",
    onDemand(
      async () =>
        (await import("./screens/grimoire/GrimoireScreen" /* pack: referee */)).GrimoireScreen,
    ),
  ],
  [
    "status",
    onDemand(
      async () => (await import("./screens/status/StatusScreen" /* pack: screens */)).StatusScreen,
    ),
  ],
  [
    "join",
    onDemand(
      async () => (await import("./screens/join/JoinScreen" /* pack: screens */)).JoinScreen,
    ),
  ],
  ["scan", onDemand(async () => (await handover()).ScanScreen)],
  ["handover", onDemand(async () => (await handover()).ShowScreen)],
  [
    "referee",
    onDemand(
      async () =>
        (await import("./screens/referee/RefereeScreen" /* pack: screens */)).RefereeScreen,
    ),
  ],
]);

/** The screens needed in a hurry are made ready before anyone taps. */
export function preloadTabs(): void {
  RollStep.preload();
  grapple.preload();
}
