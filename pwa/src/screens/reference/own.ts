// The game's own part of the reference: its rules, its entries by category, and its counters.

import type { Entry } from "../../rules/changes";
import type { Game } from "../../rules/game";
import { byName } from "../../words/byName";
import { entryGist } from "../../words/grimoire/entryText";
import { grimoireWords } from "../../words/grimoire/words";
import { plain } from "../../words/search";
import type { Section } from "./sections";
import { referenceWords as say } from "./words";

/** What the printed page has left for the house rules, in lines of one of its columns. */
const ROOM = { lines: 26, letters: 32 };

const fitsThePage = (text: string) =>
  text.split("\n").reduce((lines, line) => lines + 1 + Math.floor(line.length / ROOM.letters), 0) <=
  ROOM.lines;

const section = (
  id: string,
  title: string,
  rules: Section["rules"],
  more?: Partial<Section>,
): Section[] =>
  rules.length ? [{ id, title, emblem: "referee", rules, inBooklet: true, ...more }] : [];

/** A hidden entry shows only to a character who `knows` it: a referee may be showing this screen. */
export function ownSections({ house_rules, grimoire }: Game, known: Entry[]): Section[] {
  const { counters, rules } = grimoire;
  const shown = new Map(
    [...grimoire.entries.filter(({ hidden }) => !hidden), ...known].map((each) => [each.id, each]),
  );
  const categories = new Map<string, { name: string; rules: Section["rules"] }>();
  for (const entry of byName([...shown.values()])) {
    const name = entry.category || grimoireWords.grimoire;
    const category = categories.get(plain(name)) ?? { name, rules: [] };
    categories.set(plain(name), category);
    const text = [entry.call && say.call(entry.call), entry.description].filter(Boolean).join("\n");
    category.rules.push({
      basis: "house",
      text,
      heading: [entry.name, entryGist(entry, counters)],
    });
  }
  const prose = (text: string): Section["rules"] => (text.trim() ? [{ basis: "house", text }] : []);
  return [
    ...section("house", say.sections.house, prose(house_rules), {
      inBooklet: !fitsThePage(house_rules),
    }),
    ...byName(rules).flatMap(({ id, name, text }) => section(id, name, prose(text))),
    ...byName([...categories.values()]).flatMap(({ name, rules }, n) =>
      section(`entries-${n}`, name, rules, { emblem: undefined }),
    ),
    ...section(
      "counters",
      say.sections.counters,
      byName(counters).map(({ name, refill, lost_first, description = "" }) => ({
        basis: "house",
        text: description,
        heading: [name, say.refills[refill] + (lost_first ? ` · ${say.lostFirst}` : "")],
      })),
    ),
  ];
}
