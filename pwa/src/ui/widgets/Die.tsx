import "./die.css";
import type { JSX } from "preact";

// The pips of each face, as cells of a three-by-three grid.
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export const FACES = PIPS.map((_, index) => index + 1);

export function Die({ face }: { face: number }): JSX.Element {
  return (
    <svg class="die" viewBox="0 0 48 48" role="img" aria-label={`${face}`}>
      <rect x="1.5" y="1.5" width="45" height="45" rx="10" />
      {[...(PIPS[face - 1] ?? "")].map(Number).map((cell) => (
        <circle key={cell} cx={13 + (cell % 3) * 11} cy={13 + Math.floor(cell / 3) * 11} r="4" />
      ))}
    </svg>
  );
}
