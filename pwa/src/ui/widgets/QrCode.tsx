import "./qr-code.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encodeQR } from "qr";

/** The blank margin that readers need, in modules. */
const QUIET_ZONE = 4;

/** One stroke for each run of dark modules, so that a page of cards stays light. */
function draw(text: string, binary?: boolean): { size: number; path: string } {
  const textEncoder = binary ? () => Uint8Array.from(text, (c) => c.charCodeAt(0)) : undefined;
  const rows = encodeQR(text, "raw", { border: QUIET_ZONE, textEncoder });
  const strokes = rows.flatMap((row, y) =>
    Array.from(
      row.map(Number).join("").matchAll(/1+/g),
      (run) => `M${run.index} ${y + 0.5}h${run[0].length}`,
    ),
  );
  return { size: rows.length, path: strokes.join("") };
}

interface Props {
  text: string;
  label: string;
  /** Each character of `text` is one byte. */
  binary?: boolean;
}

/** Dark on light in every theme. It is as wide as its container, or as `--qr`, and `--modules` across. */
export function QrCode({ text, label, binary }: Props): JSX.Element {
  const { size, path } = useMemo(() => draw(text, binary), [text, binary]);
  return (
    <svg
      class="qr-code"
      style={{ "--modules": size }}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
    >
      <rect width={size} height={size} />
      <path d={path} />
    </svg>
  );
}
