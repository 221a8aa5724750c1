// On-demand modules travel in a few packs. One chunk each would compress far worse, and cost a
// request and a precache entry apiece.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix, relative, resolve, sep } from "node:path";

/**
 * Each dynamic import names one of these packs in a comment, so moving a file repacks nothing.
 * A pack first loads those listed beside it, so that the code they share stays in one piece.
 */
const PACKS = {
  play: [],
  reader: [],
  sync: ["reader"],
  player: ["play", "reader"],
  join: ["player", "sync"],
  handover: ["player"],
  qr: [],
  scanner: [],
  roster: [],
  referee: ["join", "roster"],
  "en-first": [],
  "en-player": [],
  "en-referee": [],
};

const SOURCE = resolve("src");
const DYNAMIC_IMPORT = /(?<!typeof )\bimport\(\s*"(\.[^"]+)"\s*(?:\/\* pack: ([\w-]+) \*\/\s*)?\)/g;

function target(importer, path, pack) {
  if (!Object.hasOwn(PACKS, pack)) {
    throw new Error(`${importer}: import("${path}") needs a /* pack: NAME */ from build/packs.mjs`);
  }
  const module = relative(SOURCE, resolve(dirname(importer), path)).replaceAll(sep, posix.sep);
  return { module, pack, key: module.split("/").slice(-2).join("_").replace(/\W/g, "_") };
}

function everyTarget() {
  const targets = readdirSync(SOURCE, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .sort()
    .map((name) => join(SOURCE, name))
    .flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(DYNAMIC_IMPORT)].map(([, path, pack]) =>
        target(file, path, pack),
      ),
    );
  const byModule = new Map(targets.map((each) => [each.module, each]));
  const split = targets.find(({ module, pack }) => byModule.get(module).pack !== pack);
  if (split) throw new Error(`${split.module} is imported from two packs`);
  return [...byModule.values()];
}

/** An esbuild plugin. Every pack imports `main`, which keeps the first screen in one chunk too. */
export const packs = (main) => ({
  name: "packs",
  setup({ onResolve, onLoad }) {
    const targets = everyTarget();
    onLoad({ filter: /\.tsx?$/, namespace: "file" }, ({ path: file }) => ({
      loader: "default",
      contents: readFileSync(file, "utf8").replace(DYNAMIC_IMPORT, (_, path, name) => {
        const { pack, key } = target(file, path, name);
        return `import("pack:${pack}").then((pack) => pack.${key})`;
      }),
    }));
    onResolve({ filter: /^pack:/ }, ({ path }) => ({ namespace: "pack", path: path.slice(5) }));
    onLoad({ filter: /./, namespace: "pack" }, ({ path: name }) => ({
      resolveDir: SOURCE,
      contents: [
        `import ${JSON.stringify(resolve(main))}`,
        ...PACKS[name].map((to) => `import "pack:${to}"`),
        ...targets
          .filter(({ pack }) => pack === name)
          .map(({ key, module }) => `export * as ${key} from "./${module}"`),
      ].join("\n"),
    }));
  },
});
