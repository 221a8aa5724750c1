import "./qr-code.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encodeQR } from "qr";

/** The blank margin that readers need, in modules. */
const QUIET_ZONE = 4;

/** One stroke for each run of dark modules, so that a page of cards stays light. */
function draw(text: string): { size: number; path: string } {
  const rows = encodeQR(text, "raw", { border: QUIET_ZONE });
  const strokes = rows.flatMap((row, y) =>
    Array.from(
      row.map(Number).join("").matchAll(/1+/g),
      (run) => `M${run.index} ${y + 0.5}h${run[0].length}`,
    ),
  );
  return { size: rows.length, path: strokes.join("") };
}

/** Dark on light in every theme. It is as wide as its container, or as `--qr`. */
export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, path } = useMemo(() => draw(text), [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} />
      <path d={path} />
    </svg>
  );
}
