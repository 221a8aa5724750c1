// Bundles the app into the folder given: one page, the first screen's script, packs that load
// on demand, and a service worker that knows every file by its hash.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build, transform } from "esbuild";
import { minify_sync } from "terser";
import { drawIcons } from "./icons.mjs";
import { cutUp, inOrder, PACKS, packs } from "./packs.mjs";

const MAIN = "src/main.tsx";
const TARGET = ["chrome100", "firefox115", "safari15.4"];

const read = (path) => readFileSync(path, "utf8");
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;
const minify = async (path, loader) =>
  (await transform(read(path), { loader, minify: true, target: TARGET })).code.trim();

function sourceHash() {
  const hash = createHash("sha256").update(read("package-lock.json"));
  const paths = ["build", "generated", "page", "src", "worker"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  for (const path of paths.sort()) {
    if (/\.(css|html|js|json|mjs|svg|tsx?)$/.test(path)) hash.update(read(path));
  }
  return hash.digest("hex").slice(0, 10);
}

/** Style sheets travel inside their pack. The content security policy lists their hashes. */
const styleSheets = (styles) => ({
  name: "style-sheets",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const css = await minify(path, "css");
      styles.add(integrity(css));
      const adder = JSON.stringify(resolve("src/app/styles.ts"));
      return { contents: `import { addStyle } from ${adder}; addStyle(${JSON.stringify(css)})` };
    });
  },
});

async function bundleApp(version, styles) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: inOrder(`./${MAIN}`), resolveDir: "." },
    bundle: true,
    format: "esm",
    minify: true,
    charset: "utf8",
    target: TARGET,
    define: { APP_VERSION: JSON.stringify(version), PACK_BASES: JSON.stringify(PACKS) },
    plugins: [styleSheets(styles), packs],
    metafile: true,
    write: false,
  });
  // A second minifier takes another 3% off the gzipped size.
  const { code } = minify_sync(outputFiles[0].text, {
    module: true,
    ecma: 2020,
    compress: { passes: 2, drop_debugger: false },
    // The scope is global, where a browser's own scripts may use these two.
    mangle: { reserved: ["$", "_"] },
  });
  const pieces = cutUp(code, metafile.inputs, MAIN);
  return new Map(pieces.map(([name, script]) => [`assets/${name}-${version}.js`, script]));
}

async function bundleWorker(version, precache) {
  const { outputFiles } = await build({
    entryPoints: ["worker/worker.ts"],
    bundle: true,
    minify: true,
    target: TARGET,
    define: { APP_VERSION: JSON.stringify(version), PRECACHE: JSON.stringify(precache) },
    write: false,
  });
  return outputFiles[0].text;
}

const version = sourceHash();
const parts = {
  theme: await minify("page/theme.css", "css"),
  boot: await minify("page/boot.js", "js"),
};
const styles = new Set([integrity(parts.theme)]);
const files = await bundleApp(version, styles);
const page = read("page/index.html")
  .replace(/\n\s*/g, "")
  .replace("first.js", `first-${version}.js`);
files.set(
  "index.html",
  page.replace(/\/\* (theme|boot) \*\//g, (_, name) => parts[name]),
);
files.set("manifest.webmanifest", JSON.stringify(JSON.parse(read("page/manifest.json"))));
files.set("icons/icon.svg", read("page/icon.svg"));
for (const [name, png] of await drawIcons(read("page/icon.svg"))) files.set(`icons/${name}`, png);

// The system copies the large icons when it installs the app, so phones need not keep them.
const precache = [...files]
  .filter(([name]) => !name.endsWith(".png"))
  .map(([name, content]) => [name === "index.html" ? "/" : `/${name}`, integrity(content)]);
files.set("sw.js", await bundleWorker(version, precache));
const scripts = [integrity(parts.boot)];
files.set("build.json", JSON.stringify({ version, scripts, styles: [...styles].sort(), precache }));

const out = process.argv[2];
rmSync(out, { recursive: true, force: true });
for (const [name, content] of files) {
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), content);
}
