// The line to `server.py`: one JSON value a line, on standard input and output.
import { readSync, writeSync } from "node:fs";

const chunk = Buffer.alloc(1 << 20);

export function say(value: unknown): void {
  const line = Buffer.from(`${JSON.stringify(value)}\n`);
  for (let done = 0; done < line.length; ) done += writeSync(1, line, done);
}

export function hear() {
  let line = "";
  while (!line.endsWith("\n")) {
    const size = readSync(0, chunk);
    if (!size) process.exit();
    line += chunk.toString("ascii", 0, size);
  }
  return JSON.parse(line);
}
