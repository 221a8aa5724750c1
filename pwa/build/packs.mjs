// The app is bundled as one script, then cut into the first screen's and a few packs that load on
// demand. The pieces are classic scripts in one global scope, so they need no imports or exports,
// and Chromium compiles them once, as the worker caches them.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/**
 * Each dynamic import names one of these packs in a comment, so moving a file repacks nothing.
 * A module goes in the earliest pack that uses it. Beside each pack is the one that it builds on.
 */
export const PACKS = {
  play: "",
  screens: "play",
  scanner: "screens",
  referee: "screens",
};

/** Marks each cut. No minifier moves a declaration across this statement. */
const CUT = "debugger;";
const SOURCE = resolve("src");
const LOADER = JSON.stringify(resolve("src/app/packs.ts"));
const DYNAMIC_IMPORT = /(?<!typeof )\bimport\(\s*"(\.[^"]+)"\s*(?:\/\* pack: ([\w-]+) \*\/\s*)?\)/g;

/** The pack of each module that is imported on demand, by its path. */
function everyTarget() {
  const targets = new Map();
  for (const name of readdirSync(SOURCE, { recursive: true }).sort()) {
    if (!/\.tsx?$/.test(name)) continue;
    const file = join(SOURCE, name);
    for (const [, path, pack] of readFileSync(file, "utf8").matchAll(DYNAMIC_IMPORT)) {
      if (!Object.hasOwn(PACKS, pack)) {
        throw new Error(`${name}: import("${path}") needs a /* pack: NAME */ from build/packs.mjs`);
      }
      const module = resolve(dirname(file), path);
      if ((targets.get(module) ?? pack) !== pack) throw new Error(`${module} is in two packs`);
      targets.set(module, pack);
    }
  }
  return targets;
}

/** The bundle's entry point. */
export const inOrder = (main) =>
  [main, ...Object.keys(PACKS).flatMap((name) => [`cut:${name}`, `pack:${name}`])]
    .map((path) => `import ${JSON.stringify(path)}`)
    .join("\n");

/** An esbuild plugin. It turns each dynamic import into a call to `src/app/packs.ts`. */
export const packs = {
  name: "packs",
  setup({ onResolve, onLoad }) {
    const targets = everyTarget();
    const modules = [...targets.keys()];
    onLoad({ filter: /\.tsx?$/, namespace: "file" }, ({ path: file }) => {
      const source = readFileSync(file, "utf8");
      const code = source.replace(DYNAMIC_IMPORT, (_, path, pack) => {
        return `importFrom("${pack}", ${modules.indexOf(resolve(dirname(file), path))})`;
      });
      const contents = code === source ? code : `${code}\nimport { importFrom } from ${LOADER}`;
      return { loader: "default", contents };
    });
    // Style sheets are gathered apart, by `cutUp`.
    onLoad({ filter: /\.css$/ }, () => ({ contents: "", loader: "js" }));
    onResolve({ filter: /^(pack|cut):/ }, ({ path }) => {
      const [namespace, name] = path.split(":");
      return { namespace, path: name };
    });
    onLoad({ filter: /./, namespace: "cut" }, () => ({ contents: CUT }));
    onLoad({ filter: /./, namespace: "pack" }, ({ path: name }) => ({
      resolveDir: SOURCE,
      contents: modules
        .map(
          (module, n) => `import * as m${n} from ${JSON.stringify(module)}; modules[${n}] = m${n}`,
        )
        .filter((_, n) => targets.get(modules[n]) === name)
        .concat(`import { modules } from ${LOADER}`)
        .join("\n"),
    }));
  },
};

const loadedWith = (name) => (name ? [name, ...loadedWith(PACKS[name])] : ["first"]);

/** Each input's pack, in the bundle's order. Refuses a pack that uses what is not loaded with it. */
function homesOf(inputs, main) {
  const homes = new Map();
  const visit = (path, pack, present, importer) => {
    if (!homes.has(path)) {
      homes.set(path, pack);
      for (const each of inputs[path].imports) {
        if (!each.external) visit(each.path, pack, present, path);
      }
    } else if (!present.includes(homes.get(path))) {
      throw new Error(`${importer} (pack ${pack}) imports ${path} (pack ${homes.get(path)})`);
    }
  };
  visit(main, "first", ["first"]);
  for (const name of Object.keys(PACKS)) visit(`pack:${name}`, name, loadedWith(name));
  return homes;
}

/** The bundle's pieces, each with the style sheets that it imports. */
export function cutUp(code, inputs, main) {
  const sheets = [...homesOf(inputs, main)].filter(([path]) => path.endsWith(".css"));
  const names = ["first", ...Object.keys(PACKS)];
  const scripts = code.split(CUT);
  if (scripts.length !== names.length) throw new Error(`The app itself holds a "${CUT}"`);
  return names.map((name, n) => ({
    name,
    script: scripts[n],
    sheets: sheets.filter(([, home]) => home === name).map(([path]) => path),
  }));
}
