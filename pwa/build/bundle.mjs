// Bundles the app into the folder given: one page, the first screen's script, packs that load
// on demand, and a service worker that knows every file by its hash.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { transform } from "lightningcss";
import { build } from "rolldown";
import { minifySync } from "rolldown/utils";
import { drawIcons } from "./icons.mjs";
import { groups } from "./packs.mjs";

const BROWSERS = { chrome: [100, 0], firefox: [115, 0], safari: [15, 4] };
const target = Object.entries(BROWSERS).map(([name, number]) => name + number.join("."));
const targets = Object.fromEntries(
  Object.entries(BROWSERS).map(([name, [major, minor]]) => [name, (major << 16) | (minor << 8)]),
);

const read = (path) => readFileSync(path, "utf8");
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;
const minifyScript = (code) => minifySync("script.js", code, { compress: { target } }).code;
const minifyStyles = (paths) =>
  transform({ code: Buffer.from(paths.map(read).join("")), minify: true, targets }).code.toString();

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

/** Style sheets stay out of the scripts, but each chunk lists those that it imports. */
const styleSheets = {
  name: "style-sheets",
  load: {
    filter: { id: /\.css$/ },
    handler: () => ({ code: "", moduleType: "js", moduleSideEffects: "no-treeshake" }),
  },
};

async function bundleApp(version) {
  const { output } = await build({
    input: { first: "src/main.tsx" },
    platform: "browser",
    preserveEntrySignatures: "allow-extension",
    plugins: [styleSheets],
    checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    tsconfig: false,
    transform: {
      target,
      define: { APP_VERSION: JSON.stringify(version) },
      // These calls are smaller than those of the automatic runtime.
      jsx: { runtime: "classic", pragma: "createElement", pragmaFrag: "Fragment" },
      inject: { createElement: ["preact", "createElement"], Fragment: ["preact", "Fragment"] },
      typescript: { onlyRemoveTypeImports: true, removeClassFieldsWithoutInitializer: true },
      assumptions: { setPublicClassFields: true },
    },
    output: {
      format: "cjs",
      minify: true,
      comments: false,
      generatedCode: { symbols: false },
      entryFileNames: "[name]",
      chunkFileNames: "[name]",
      codeSplitting: { groups },
    },
    write: false,
  });
  return output;
}

const addingStyle = (id, css) =>
  `document.head.append(Object.assign(document.createElement("style"),{id:"${id}",textContent:${JSON.stringify(css)}}))`;

/** A chunk as `page/loader.js` takes it. Its styles come after those of the packs that it needs. */
function asPack({ name, code }, css) {
  const style = css ? addingStyle(name, css) : "";
  return minifyScript(`definePack("${name}",(exports,require)=>{"use strict";${code}${style}});`);
}

function loader(chunks, version) {
  const needs = Object.fromEntries(chunks.map(({ name, imports }) => [name, imports]));
  const constants = `const NEEDS = ${JSON.stringify(needs)}, VERSION = "${version}";`;
  return minifyScript(`(() => { ${constants} ${read("page/loader.js")} })();`);
}

/** A script that stands alone, with these constants. */
async function bundleScript(input, constants) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const { output } = await build({
    input,
    transform: { target, define },
    output: { format: "iife", minify: true, comments: false },
    write: false,
  });
  return output[0].code;
}

const version = sourceHash();
const files = new Map();
const chunks = await bundleApp(version);
const sheetsOf = ({ moduleIds }) => moduleIds.filter((id) => id.endsWith(".css"));
const first = chunks.find(({ isEntry }) => isEntry);
// The bundler's own helpers are too small for a file of their own.
const atStart = chunks.filter((chunk) => chunk === first || chunk.name === "rolldown-runtime");
const parts = {
  boot: await bundleScript("src/boot.ts", { APP_VERSION: version }),
  styles: minifyStyles(["page/theme.css", ...sheetsOf(first)]),
};
// The content security policy lists the hash of each.
const styles = [integrity(parts.styles)];
const start = atStart.map((chunk) => asPack(chunk)).join("");
files.set(`assets/first-${version}.js`, `${loader(chunks, version)}${start}requirePack("./first")`);
for (const chunk of chunks.filter((each) => !atStart.includes(each))) {
  const css = minifyStyles(sheetsOf(chunk));
  if (css) styles.push(integrity(css));
  files.set(`assets/${chunk.name}-${version}.js`, asPack(chunk, css));
}
const page = read("page/index.html").replace(/\n\s*|<!--.*?-->/g, "");
files.set(
  "index.html",
  page.replace(/\/\* (styles|boot) \*\//g, (_, name) => parts[name]),
);
files.set("manifest.webmanifest", JSON.stringify(JSON.parse(read("page/manifest.json"))));
files.set("icons/icon.svg", read("page/icon.svg"));
for (const [name, png] of await drawIcons(read("page/icon.svg"))) files.set(`icons/${name}`, png);

// The system copies the large icons when it installs the app, so phones need not keep them.
const precache = [...files]
  .filter(([name]) => !name.endsWith(".png") && !name.startsWith("assets/online-"))
  .map(([name, content]) => [name === "index.html" ? "/" : `/${name}`, integrity(content)]);
files.set(
  "sw.js",
  await bundleScript("worker/worker.ts", { APP_VERSION: version, PRECACHE: precache }),
);
const scripts = [integrity(parts.boot)];
files.set("build.json", JSON.stringify({ version, scripts, styles, precache }));

// Brotli is too slow for the server to apply. It finds each copy by its original's hash.
for (const [, content] of [...files].filter(([name]) => /\.(html|js)$/.test(name))) {
  const hash = createHash("sha256").update(content).digest("hex");
  files.set(`brotli/${hash}`, brotliCompressSync(content));
}

const out = process.argv[2];
rmSync(out, { recursive: true, force: true });
for (const [name, content] of files) {
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), content);
}
