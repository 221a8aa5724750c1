import { type Settings, type Target, tables } from "./tables";

export interface Grapple {
  attack: number;
  success: boolean;
  margin: number;
  push_steps: number;
}

export const poolCap = (target: Target, settings: Settings): number =>
  tables.grapple.capped[target] ? settings.pool_cap : Infinity;

/** The result, or null if too many attackers pool against that target. */
export function grapple(
  attackers: number[],
  defender: number,
  target: Target,
  settings: Settings,
): Grapple | null {
  if (attackers.length > poolCap(target, settings)) return null;
  const attack = attackers.reduce((sum, value) => sum + value, 0);
  const margin = attack - defender;
  const side = margin > 0 ? "above" : margin < 0 ? "below" : "equal";
  const success = tables.grapple.success[settings.tie][side];
  return {
    attack,
    success,
    margin,
    push_steps: success ? margin * tables.grapple.steps_per_point : 0,
  };
}
