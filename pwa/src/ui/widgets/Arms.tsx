import "./widgets.css";
import type { JSX } from "preact";

const SHIELD = "M2 2h36v20c0 12-9 19-18 22C11 41 2 34 2 22z";
const COLOURS = ["#a3231b", "#234f9b", "#2b7048", "#26221e", "#65378f", "#96491a", "#17697a"];
const METALS = ["#e9c45f", "#f7f1e1"];
/** Across the top of the shield: plain, indented, embattled, wavy, pointed and arched. */
const CHIEFS = [
  "M2 2h36v9H2z",
  "M2 2h36v5l-6 5-6-5-6 5-6-5-6 5-6-5z",
  "M2 2h36v10h-7V7h-7v5h-8V7H9v5H2z",
  "M2 2h36v7q-4.5 4-9 0t-9 0-9 0-9 0z",
  "M2 2h17L2 19zm36 0H21l17 17z",
  "M2 2h36v14Q20-1 2 16z",
];
/** On a 20-unit grid: star, crescent, tower, sword, fir, crown, lily, key, cup, wolf and lozenges. */
const CHARGES = [
  "M10 0l2.6 7H20l-6 4.6 2.3 7.4-6.3-4.4L3.7 19 6 11.6 0 7h7.4z",
  "M5 2a9.5 9.5 0 1 0 10 0 7 7 0 1 1-10 0z",
  "M3 0h3v3h2.5V0h3v3H14V0h3v6l-2 2 1 11h-4v-4a2 2 0 0 0-4 0v4H4L5 8 3 6z",
  "M10 24l-2-4V8H3V5h6V2a2 2 0 1 1 2 0v3h6v3h-5v12z",
  "M10-1l5 8h-2l5 6h-4l4 5h-6.5v4h-3v-4H2l4-5H2l5-6H5z",
  "M2 17 0 4l5.5 5L10 1l4.5 8L20 4l-2 13z",
  "M10-1c5 5 2 9 1 13 2-9 12-6 8 1-1-3-4-3-5 0v2h-2l2 4-2.5-1-1.5 4-1.5-4L6 19l2-4H6v-2c-1-3-4-3-5 0-4-7 6-10 8-1C8 8 5 4 10-1z",
  "M11.5 9v5H17v3h-3v1h3v3H8.5V9a5 5 0 1 1 3 0zM10 2a2 2 0 1 0 .01 0z",
  "M2 1h16c0 6-2 9-6.5 10v5l4 2v2h-11v-2l4-2v-5C4 10 2 7 2 1z",
  "M2 0l5 5h6l5-5 1 11-5 4-4 7-4-7-5-4zM5 9l3 4v-3zm10 0-3 1v3z",
  "M5 0l4 6-4 6-4-6zm10 0 4 6-4 6-4-6zm-5 10 4 6-4 6-4-6z",
];

/** Gives a function that picks from one list after another, always alike for the same text. */
export function drawingFrom(text: string): <T>(list: T[]) => T {
  let seed = 0;
  for (const letter of text.trim().toLowerCase())
    seed = Math.imul(seed ^ letter.charCodeAt(0), 0x9e3779b1) >>> 3;
  return <T,>(list: T[]) => {
    const picked = list[seed % list.length] as T;
    seed = Math.floor(seed / list.length);
    return picked;
  };
}

/**
 * A character's arms, as wide as `--arms`. Its group gives the colours and the chief, so that a
 * company is known at a glance, and its name gives the charge.
 */
export function Arms({ name, group }: { name: string; group?: string }): JSX.Element {
  const [ours, mine] = [drawingFrom(group || `${name}.`), drawingFrom(name)];
  const [colour, metal] = [ours(COLOURS), ours(METALS)];
  const [field, figure] = mine([true, false]) ? [colour, metal] : [metal, colour];
  return (
    <svg class="arms" viewBox="0 0 40 46" aria-hidden="true" fill={figure}>
      <path d={SHIELD} fill={field} />
      <path d={ours(CHIEFS)} />
      <path d={mine(CHARGES)} transform="translate(10 16)" fill-rule="evenodd" />
      <path d={SHIELD} />
    </svg>
  );
}
