// Prices, prerequisites and events in words.
import type { Entry } from "../../rules/changes";
import type { Game } from "../../rules/game";
import type { Obstacle, Requirement } from "../../rules/learning";
import { costText } from "../grimoire/entryText";
import { words } from "../words";
import { seasonWords as say } from "./words";

/** "3 XP". */
export const priceText = (price: NonNullable<Entry["price"]>, { grimoire }: Game): string =>
  costText({ costs: [{ ...price, of: "counter" }] }, grimoire.counters);

/** "Épée ou Hache". A hidden entry is never named, even on a referee's phone. */
export function optionsText(options: Requirement[], { grimoire }: Game): string {
  const texts = options.map(({ entry, of, least }) =>
    of
      ? `${words.fields[of]}\xa0${least}`
      : (grimoire.entries.find(({ id, hidden }) => id === entry && !hidden)?.name ??
        say.undiscovered),
  );
  return [...new Set(texts)].join(words.or);
}

export function obstacleText(obstacle: Obstacle, game: Game): string {
  switch (obstacle.kind) {
    case "requires":
      return say.lacks(optionsText(obstacle.options, game));
    case "words":
      return words.labelled(say.requires, obstacle.text);
    case "top":
      return say.top(words.fields[obstacle.of]);
    case "short":
      return say.lacks(priceText(obstacle, game));
    case "repriced":
      return say.repriced(priceText(obstacle, game));
    default:
      return say.obstacles[obstacle.kind];
  }
}

/** "2027-05-08" is "8 mai 2027". */
export function dateText(date: string): string {
  const [year, month = 0, day] = date.split("-").map(Number);
  return `${day} ${words.months.split(" ")[month - 1] ?? month} ${year}`;
}
