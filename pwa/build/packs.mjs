// Which script each module travels in. `first` holds all that the start imports. The other packs
// load on demand, and a module goes in the earliest one that uses it.
import { resolve } from "node:path";

/** Each pack's modules, among those that `import()` names, by how their path starts in `src/`. */
const PACKS = {
  // A dying sheet's first frame waits for the first of these, and an out-of-date one for the second.
  conditions: ["ui/conditions/Conditions", "ui/conditions/DyingBanner"],
  store: ["store/transaction"],
  play: [
    "stills",
    "app/",
    "store/",
    "ui/conditions/",
    "ui/sheet/",
    "screens/sheet/",
    "screens/roll/steps",
    "screens/grapple/",
  ],
  screens: [""],
  scanner: ["screens/handover/decoder"],
  // These can do nothing without the server, so they are fetched from it and phones do not keep them.
  online: ["screens/host/", "screens/referee/spreadsheets/"],
};

/** The longest start that matches wins. */
const STARTS = Object.entries(PACKS)
  .flatMap(([pack, starts]) => starts.map((start) => ({ pack, start: resolve("src", start) })))
  .sort((one, other) => other.start.length - one.start.length);

const packOf = (id) => STARTS.find(({ start }) => id.startsWith(start))?.pack;

const isIn = (pack, id, graph) =>
  graph.getModuleInfo(id).dynamicImporters.length > 0 && packOf(id) === pack;

const groupOf = (pack) => ({
  debugName: pack,
  name: (id, graph) => (isIn(pack, id, graph) ? pack : null),
});

/** The catalogues that play can do without. Side by side, they compress better than among code. */
const WORDS = {
  name: "words",
  test: (id) => /(words|log)\.(fr|en)\.ts$/.test(id) && packOf(id) !== "online",
};

/** Rolldown's named chunks. Each takes its modules' imports too, if no earlier one has. */
export const groups = [
  { name: "first", tags: ["$initial"] },
  ...Object.keys(PACKS).flatMap((pack) => [...(pack === "screens" ? [WORDS] : []), groupOf(pack)]),
];
