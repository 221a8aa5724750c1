// Every screen has an address, so Back and reload do what a person expects.
import { show } from "./phone";

/** "#/roll/poison" is ["roll", "poison"]. */
export const currentPath = (): string[] => location.hash.split("/").slice(1).filter(Boolean);

let steps = 0;

function arrive(): void {
  steps++;
  show();
}

addEventListener("hashchange", arrive);

export const hasNavigated = (): boolean => steps > 0;

export function go(path: string): void {
  location.hash = path;
}

/** Go there, leaving no way back to this screen. */
export function goInstead(path: string): void {
  history.replaceState(null, "", `#${path}`);
  arrive();
}

/** `path` is the rest of the address, after the screen's name. */
export interface ScreenProps {
  path: string[];
}

/** The code is in the fragment, which a browser never sends. */
export const joinLink = (code: string): string => `${location.origin}/#/join/${code}`;
