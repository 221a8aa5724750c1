// On-demand modules travel in a few packs. One chunk each would compress far worse, and cost a
// request and a precache entry apiece.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix, relative, resolve, sep } from "node:path";

/**
 * A dynamically imported module goes to the first pack that matches its path under `src`.
 * A pack loads those in `after` first, so that the code they share stays in one piece.
 */
const PACKS = [
  { name: "en-first", holds: /^words\/words\.en$/ },
  { name: "en-referee", holds: /^(referee|handover)\/.*\.en$/ },
  { name: "en-player", holds: /\.en$/ },
  { name: "play", holds: /^(conditions|roll|grapple)\// },
  { name: "sync", holds: /^sync\// },
  { name: "qr", holds: /^widgets\/QrCode$/ },
  { name: "scanner", holds: /^handover\/decoder$/ },
  { name: "handover", holds: /^handover\//, after: ["player"] },
  { name: "roster", holds: /^referee\/RefereeScreen$/ },
  { name: "referee", holds: /^referee\//, after: ["player", "roster"] },
  { name: "player", holds: /./, after: ["play", "sync"] },
];

const SOURCE = resolve("src");
const DYNAMIC_IMPORT = /(?<!typeof )\bimport\("(\.[^"]+)"\)/g;

function target(importer, path) {
  const module = relative(SOURCE, resolve(dirname(importer), path)).replaceAll(sep, posix.sep);
  const pack = PACKS.find(({ holds }) => holds.test(module)).name;
  return { module, pack, key: module.replace(/\W/g, "_") };
}

function everyTarget() {
  const targets = readdirSync(SOURCE, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .sort()
    .map((name) => join(SOURCE, name))
    .flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(DYNAMIC_IMPORT)].map(([, path]) =>
        target(file, path),
      ),
    );
  return [...new Map(targets.map((each) => [each.module, each])).values()];
}

/** An esbuild plugin. Every pack imports `main`, which keeps the first screen in one chunk too. */
export const packs = (main) => ({
  name: "packs",
  setup({ onResolve, onLoad }) {
    const targets = everyTarget();
    onLoad({ filter: /\.tsx?$/, namespace: "file" }, ({ path: file }) => ({
      loader: "default",
      contents: readFileSync(file, "utf8").replace(DYNAMIC_IMPORT, (_, path) => {
        const { pack, key } = target(file, path);
        return `import("pack:${pack}").then((pack) => pack.${key})`;
      }),
    }));
    onResolve({ filter: /^pack:/ }, ({ path }) => ({ namespace: "pack", path: path.slice(5) }));
    onLoad({ filter: /./, namespace: "pack" }, ({ path: name }) => ({
      resolveDir: SOURCE,
      contents: [
        `import ${JSON.stringify(resolve(main))}`,
        ...(PACKS.find((pack) => pack.name === name).after ?? []).map(
          (to) => `import "pack:${to}"`,
        ),
        ...targets
          .filter(({ pack }) => pack === name)
          .map(({ key, module }) => `export * as ${key} from "./${module}"`),
      ].join("\n"),
    }));
  },
});
