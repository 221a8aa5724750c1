import type { JSX } from "preact";
import type { Entry } from "../../rules/changes";
import { plain } from "../../words/search";
import { drawingFrom } from "./Arms";
import { Icon } from "./Icon";

/** By how a word of the category starts, in French or English. */
const EMBLEMS: [RegExp, string][] = [
  [
    /\b(sort|spell|magi|arcan|sorc)/,
    "M12 22c-8 0-9-8-5-13 0 2 1 3 2 3 0-5 2-8 5-10-1 5 5 7 5 13 0 4-3 7-7 7zm0 0c-4-2-3-5 0-8 3 3 4 6 0 8z",
  ],
  [
    /\b(techni|martial|combat|botte|coup|attaq|attack|arme|weapon)/,
    "M21 3v5L11 17l-4-4 9-10zM5 11l8 8M9 15l-5 5m-1-1 2 2",
  ],
  [
    /\b(prier|pray|miracl|divin|benedi|bless|foi\b|faith)/,
    "M12 8a4 4 0 1 0 .01 0M12 2v3m0 14v3M2 12h3m14 0h3M5 5l2 2m10 10 2 2M19 5l-2 2M7 17l-2 2",
  ],
  [
    /\b(compet|skill|talent|metier|craft|habilet)/,
    "M7.5 12a4.5 4.5 0 1 0 .01 0M11 13 21 3m-3 3 3 3m-6 0 2 2",
  ],
  [
    /\b(potion|poison|elixir|alch|recet|recip)/,
    "M9 3h6M10 3v6l-6 10c0 1 0 2 2 2h12c2 0 2-1 2-2L14 9V3M7 15h10",
  ],
  [/\b(ingred|herb|plant|natur|druid|soin|heal)/, "M20 4c0 11-5 16-13 13C4 9 9 4 20 4zM4 20 14 10"],
  [/\b(monnaie|money|coin|currenc)/, "M12 3a9 9 0 1 0 .01 0M12 8l3 4-3 4-3-4z"],
  [/\b(objet|item|equip|artef|reli[cq])/, "M9 8 7 3h10l-2 5zm0 0c-7 6-7 13 0 13h6c7 0 7-7 0-13"],
  [/\b(ritu|rite|rune|invoc)/, "M12 3a9 9 0 1 0 .01 0M12 3l8 13.5H4zM12 12h.01"],
  [/\b(chant|song|bard|musi)/, "M9 18V6l11-3v12M6 15a3 3 0 1 0 .01 0M17 12a3 3 0 1 0 .01 0"],
  [/\b(repos|rest\b)/, "M20 14A8.5 8.5 0 1 1 10 4c-2 7 3 12 10 10z"],
];

/** For a game's own words: a gem, a bolt, a star, an hourglass and a crown. */
const OTHERS = [
  "M7 4h10l4 6-9 11-9-11zM3 10h18M9 10l3 11 3-11",
  "M14 2 5 14h6l-1 8 9-12h-6z",
  "M12 3l2.7 6 6.3.6-4.8 4.4 1.5 6.5L12 17l-5.7 3.5L7.8 14 3 9.6 9.3 9z",
  "M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18",
  "M5 19 3 7l5 4 4-7 4 7 5-4-2 12z",
];

/** An entry's emblem, as large as `--icon`: its danger's, or else its category's. */
export function Emblem({ category, danger }: Pick<Entry, "category" | "danger">): JSX.Element {
  if (danger || !category) return <Icon name={danger ?? "abilities"} />;
  const text = plain(category);
  const known = EMBLEMS.find(([pattern]) => pattern.test(text));
  return <Icon path={known?.[1] ?? drawingFrom(text)(OTHERS)} />;
}
