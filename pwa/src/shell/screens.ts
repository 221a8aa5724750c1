import type { ComponentType } from "preact";
import { SheetScreen } from "../sheet/SheetScreen";
import { onDemand } from "./onDemand";

/** `path` is the rest of the address, after the screen's name. */
export interface ScreenProps {
  path: string[];
}

const roll = onDemand(async () => (await import("../roll/RollScreen")).RollScreen);
const grapple = onDemand(async () => (await import("../grapple/GrappleScreen")).GrappleScreen);
const handover = () => import("../handover/screens");

export const SCREENS = new Map<string, ComponentType<ScreenProps> & { preload?(): void }>([
  ["sheet", SheetScreen],
  ["roll", roll],
  ["grapple", grapple],
  ["rules", onDemand(async () => (await import("../reference/RulesScreen")).RulesScreen)],
  ["characters", onDemand(async () => (await import("../builder/Characters")).Characters)],
  ["log", onDemand(async () => (await import("../log/LogScreen")).LogScreen)],
  ["settings", onDemand(async () => (await import("../settings/SettingsScreen")).SettingsScreen)],
  ["status", onDemand(async () => (await import("../status/StatusScreen")).StatusScreen)],
  ["join", onDemand(async () => (await import("../join/JoinScreen")).JoinScreen)],
  ["scan", onDemand(async () => (await handover()).ScanScreen)],
  ["handover", onDemand(async () => (await handover()).ShowScreen)],
  ["referee", onDemand(async () => (await import("../referee/RefereeScreen")).RefereeScreen)],
]);

/** The screens needed in a hurry are made ready before anyone taps. */
export function preloadTabs(): void {
  roll.preload();
  grapple.preload();
}
