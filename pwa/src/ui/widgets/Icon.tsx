import "./widgets.css";
import type { JSX } from "preact";

const PATHS = {
  besace:
    "M4 9h16v9a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3zM7 9c0-8 10-8 10 0M4 9c0 4 4 6 8 6s8-2 8-6M12 13.5V17",
  sheet: "M5 4h14v8c0 5-4 8-7 9-3-1-7-4-7-9zM5 14l7-5 7 5",
  abilities: "M12 2c1 6 4 9 10 10-6 1-9 4-10 10-1-6-4-9-10-10 6-1 9-4 10-10z",
  roll: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.4 8.4h.3v.3h-.3zM11.9 11.9h.3v.3h-.3zM15.3 15.3h.3v.3h-.3z",
  grapple: "M2 12h7M6 7l4 5-4 5M22 12h-7M18 7l-4 5 4 5M12 3v3M12 18v3",
  rules: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  referee: "M5 21V3m0 1h14l-4 4.5 4 4.5H5",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
  enchantment:
    "M12 13a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5.5 5.5 0 0 1 11 0 7.5 7.5 0 0 1-15 0M4 3v4M2 5h4M20 2.5v3M18.5 4h3",
  hemorrhage:
    "M12 2.5C9 7 5.5 10.5 5.5 15a6.5 6.5 0 0 0 13 0c0-4.5-3.5-8-6.5-12.5zM9 15a3 3 0 0 0 3 3",
  curse:
    "M2 14c5-8 15-8 20 0-5 8-15 8-20 0zM12 10.5c-2 2-2 5 0 7 2-2 2-5 0-7zM12 2.5V5M4.5 5 6 7M19.5 5 18 7",
  poison: "M9 3h6M10 3v6a6.5 6.5 0 1 0 4 0V3M5.7 14c4-2 8.6 2 12.6 0M10.5 17.5h.01M14 18.3h.01",
  heart: "M12 20C2 13 2 7 6 5c3-1 5 1 6 3 1-2 3-4 6-3 4 2 4 8-6 15z",
  check: "M12 3a9 9 0 1 0 .01 0M8 12l3 3 5-6",
  notice: "M12 3a9 9 0 1 0 .01 0M12 8v5m0 3v.01",
  back: "M15 5l-7 7 7 7",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3",
  people: "M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-8 14-8 14 0M16 4c4 1 4 6 0 7m2 3c3 1 4 3 4 6",
};

export type IconName = keyof typeof PATHS;

/** A line drawing on a 24-unit grid: one of the above, or `path`. Words always go beside it. */
export function Icon(props: { name: IconName } | { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={"path" in props ? props.path : PATHS[props.name]} />
    </svg>
  );
}
