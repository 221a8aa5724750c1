import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

/** The launcher icons, as [file name, PNG]. The emblem stays within a maskable icon's safe zone. */
export async function drawIcons(rounded) {
  const wasm = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");
  await initWasm(readFileSync(wasm));
  const square = rounded.replace(/ rx="\d+"/, "");
  const draw = (svg, value) => new Resvg(svg, { fitTo: { mode: "width", value } }).render().asPng();
  return [
    ["icon-192.png", draw(rounded, 192)],
    ["icon-512.png", draw(rounded, 512)],
    ["maskable-512.png", draw(square, 512)],
    ["apple-touch-icon.png", draw(square, 180)],
  ];
}
