// Bundles the app into the folder given: one page, the first screen's script, packs that load
// on demand, and a service worker that knows every file by its hash.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build, transform } from "esbuild";
import { minify_sync } from "terser";
import { drawIcons } from "./icons.mjs";
import { cutUp, inOrder, PACKS, packs } from "./packs.mjs";

const MAIN = "src/main.tsx";
const TARGET = ["chrome100", "firefox115", "safari15.4"];

const read = (path) => readFileSync(path, "utf8");
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;
const minify = async (paths, loader) =>
  (await transform(paths.map(read).join(""), { loader, minify: true, target: TARGET })).code.trim();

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

const addingStyle = (css) =>
  `document.head.append(Object.assign(document.createElement("style"),{textContent:${JSON.stringify(css)}}));`;

async function bundleApp(version) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: inOrder(`./${MAIN}`), resolveDir: "." },
    bundle: true,
    format: "esm",
    minify: true,
    charset: "utf8",
    target: TARGET,
    define: { APP_VERSION: JSON.stringify(version), PACK_BASES: JSON.stringify(PACKS) },
    plugins: [packs],
    inject: ["build/jsx.js"],
    tsconfigRaw: {
      compilerOptions: {
        jsxFactory: "createElement",
        jsxFragmentFactory: "Fragment",
        useDefineForClassFields: false,
        verbatimModuleSyntax: true,
      },
    },
    metafile: true,
    write: false,
  });
  // A second minifier takes another 3% off the gzipped size.
  const { code } = minify_sync(outputFiles[0].text, {
    module: true,
    ecma: 2020,
    compress: { drop_debugger: false },
    // The scope is global, where a browser's own scripts may use these two.
    mangle: { reserved: ["$", "_"] },
  });
  return cutUp(code, metafile.inputs, MAIN);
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
const files = new Map();
const parts = { boot: await minify(["page/boot.js"], "js") };
// The content security policy lists the hash of each.
const styles = [];
for (const { name, script, sheets } of await bundleApp(version)) {
  // The first screen's styles are in the page, and a pack's in its script.
  const css = await minify(name === "first" ? ["page/theme.css", ...sheets] : sheets, "css");
  if (name === "first") parts.styles = css;
  if (css) styles.push(integrity(css));
  const prelude = css && name !== "first" ? addingStyle(css) : "";
  files.set(`assets/${name}-${version}.js`, `"use strict";${prelude}${script}`);
}
const page = read("page/index.html")
  .replace(/\n\s*|<!--.*?-->/g, "")
  .replace("first.js", `first-${version}.js`);
files.set(
  "index.html",
  page.replace(/\/\* (styles|boot) \*\//g, (_, name) => parts[name]),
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
files.set("build.json", JSON.stringify({ version, scripts, styles, precache }));

const out = process.argv[2];
rmSync(out, { recursive: true, force: true });
for (const [name, content] of files) {
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), content);
}
