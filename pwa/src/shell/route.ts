// Every screen has an address, so Back and reload do what a person expects.
import { show } from "../phone/phone";

/** "#/roll/poison" is ["roll", "poison"]. */
export const currentPath = (): string[] => location.hash.split("/").slice(1).filter(Boolean);

let steps = 0;

addEventListener("hashchange", () => {
  steps++;
  show();
});

export const hasNavigated = (): boolean => steps > 0;

export function go(path: string): void {
  location.hash = path;
}

/** Go there, leaving no way back to this screen. */
export function goInstead(path: string): void {
  location.replace(`#${path}`);
}
