// The least time of the phone's fold, in milliseconds, for each history on standard input.
import { readFileSync } from "node:fs";
import { foldReviewed } from "../../pwa/src/rules/review";
import { DEFAULT_SETTINGS } from "../../pwa/src/rules/tables";

const { histories, rounds } = JSON.parse(readFileSync(0, "utf8"));

function cost(changes): number {
  const start = performance.now();
  foldReviewed(changes, DEFAULT_SETTINGS, 0);
  return performance.now() - start;
}

// In turns, so that each runs on code that is as warm.
const costs = Array.from({ length: rounds }, () => histories.map(cost));
console.log(JSON.stringify(histories.map((_, n) => Math.min(...costs.map((round) => round[n])))));
