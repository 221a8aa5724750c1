import "./widgets.css";
import type { JSX } from "preact";

/** Beyond this, nobody counts them at a glance. */
const MOST = 12;

const lozenges = (from: number, to: number) =>
  `M${from * 11 + 1} 5${"l4-4 4 4-4 4zm11 0".repeat(Math.max(0, to - from))}`;

/** A lozenge for each point, hollow once spent. The number always goes beside it. */
export function Pips({ current, max }: { current: number; max: number }): JSX.Element | null {
  if (!max || max > MOST) return null;
  return (
    <svg class="pips" viewBox={`0 0 ${max * 11 - 1} 10`} aria-hidden="true">
      <path d={lozenges(0, current)} />
      <path d={lozenges(current, max)} fill="none" />
    </svg>
  );
}
