// Sends a roster or a grimoire to the server, which alone reads spreadsheets.

import { link } from "../../../app/scheduler";
import { request } from "../../../exchange/sync/access";
import { failureCode, hasStatus, read } from "../../../exchange/sync/server";
import { language } from "../../../words/catalogue";
import { problemText } from "../../../words/sync/words";
import type { words } from "../../../words/words";
import { spreadsheetWords } from "./words";

export const MAX_BYTES = 5 * 1024 * 1024;

export type Field = keyof typeof words.fields;
type Remark = { cause: string; message: string; line: number | null; column: string | null };

/** A row that a referee can skip, add or match to a character. */
export interface Line {
  line: number;
  name: string;
  player: string;
  action: "add" | "match" | "skip";
  character: string | null;
  chosen: boolean;
  doubtful: boolean;
}

export interface Report {
  /** Only in a roster's. */
  characters?: unknown[];
  problems: Remark[];
  notices: Remark[];
  refusal: Remark | null;
  sheets: string[];
  sheet: string;
  header_line: number;
  encodings: string[];
  encoding: string | null;
  columns: {
    letter: string;
    title: string;
    target: string | null;
    counter?: string;
    /** It may hold health or contact details. */
    personal?: boolean;
  }[];
  targets: { target: string; label: string }[];
  /** A grimoire's rows have a `name` and a `summary`, and no `fields`. */
  added: {
    line: number;
    name?: string;
    summary?: string;
    words?: string[];
    fields?: Record<Field, string | number>;
  }[];
  changed: {
    line: number;
    name: string;
    words?: string[];
    edits: {
      field: Field;
      label?: string;
      old: string | number;
      new: string | number;
      conflict: boolean;
    }[];
  }[];
  unchanged: number;
  absent: string[];
  questions: (Remark & { column: string; samples: string[] })[];
  lines: Line[];
}

/** A file in base64, and the referee's corrections. */
export interface Upload {
  content: string;
  sheet?: string;
  header_line?: number;
  encoding?: string;
  columns?: { column: string; target: string | null }[];
  lines?: { line: number; choice: string }[];
}

export const decided = (upload: Upload, lines: number[], choice: string): Upload => ({
  ...upload,
  lines: [
    ...(upload.lines ?? []).filter(({ line }) => !lines.includes(line)),
    ...lines.map((line) => ({ line, choice })),
  ],
});

/** What a column's list shows. */
export const targetOf = ({ target, counter }: Report["columns"][number]): string | null =>
  counter ? `counter.${counter}` : target;

export const base64 = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });

export async function send(
  join: string,
  table: "roster" | "grimoire",
  action: "preview" | "import",
  upload: Upload,
): Promise<Report> {
  const json = { ...upload, language: language() };
  const response = await request(link, join, `${table}/${action}`, { json });
  return read<Report>(response, (reply) => Array.isArray(reply.added));
}

/** The server explains a refused file itself, in the referee's language. */
export function explain(error: unknown): string {
  const code = failureCode(error);
  if (code === "too_large") return spreadsheetWords.tooLarge;
  if (hasStatus(error, 413, 422)) return error.message;
  return ["unreachable", "unrecognised"].includes(code)
    ? spreadsheetWords.offline
    : problemText(code);
}
