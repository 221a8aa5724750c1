// Values as compact text, for codes that must stay still. `docs/offers.md` gives the format.
import type { Change, Draft } from "../rules/changes";
import { gradeChange } from "../rules/reading";
import { NEWER } from "../rules/shapes";
import { masked } from "../rules/veil";
import { toBinary, toBytes } from "./handover/bytes";
import { ROOM } from "./handover/frames";
import { Refusal } from "./handover/refusal";

/** A value's place says what it is. A choice is written as its rank. */
export type Layout =
  "text" | "number" | { choice: unknown[] } | { list: Layout } | { record: Record<string, Layout> };

const separator = (depth: number) => String.fromCharCode(depth);

function write(value: unknown, layout: Layout, depth: number): string {
  if (value === undefined) return "";
  if (typeof layout === "string") return `${value}`.replace(/(?![\t\n])\p{Cc}/gu, "");
  if ("choice" in layout) return `${layout.choice.indexOf(value)}`;
  const parts =
    "list" in layout
      ? (value as unknown[]).map((item) => write(item, layout.list, depth + 1))
      : Object.entries(layout.record).map(([key, field]) =>
          write((value as Record<string, unknown>)[key], field, depth + 1),
        );
  return parts.slice(0, parts.findLastIndex(Boolean) + 1).join(separator(depth));
}

function read(text: string | undefined, layout: Layout, depth: number): unknown {
  if (!text) return undefined;
  if (typeof layout === "string") return layout === "text" ? text : +text;
  // A rank past the end reads as a choice of a later version.
  if ("choice" in layout) return layout.choice[+text] ?? text;
  const parts = text.split(separator(depth));
  if ("list" in layout) return parts.map((part) => read(part, layout.list, depth + 1));
  if (parts.length > Object.keys(layout.record).length) throw new Refusal("newer");
  return Object.fromEntries(
    Object.entries(layout.record).flatMap(([key, field], n) =>
      parts[n] ? [[key, read(parts[n], field, depth + 1)]] : [],
    ),
  );
}

/** `mark`, the first byte, says what the payload is. The rest is masked against a camera app. */
export const pack = (mark: string, value: object, layout: Layout): string =>
  mark + masked(toBinary(new TextEncoder().encode(write(value, layout, 1))));

/** A printed code of format 2 has its mark as a capital, and no mask. */
export const markOf = (payload: string): string => payload.charAt(0).toLowerCase();

/** Nothing of the result is to be trusted before `check`. Throws a `Refusal`. */
export function unpack<T>(payload: string, layout: Layout): T {
  const rest = payload.startsWith(markOf(payload)) ? masked(payload.slice(1)) : payload.slice(1);
  return (read(new TextDecoder().decode(toBytes(rest)), layout, 1) ?? {}) as T;
}

/** Throws a `Refusal` unless the one reader of changes would take these from a player. */
export function check(drafts: Draft[]): void {
  const id = "p".repeat(8);
  const envelope = { id, character: id, role: "player", device: id, at: 0, order: 0 };
  const found = drafts.map((draft) => gradeChange({ ...envelope, ...draft } as Change));
  if (found.some(Boolean)) throw new Refusal(Math.max(...found) > NEWER ? "damaged" : "newer");
}

/** A shorter scrap of prose says nothing, and a shorter name is not known again. */
const SHORTEST = 20;

export interface Shortener {
  name(text: string): string;
  prose(text: string | undefined): string | undefined;
}

function shortener(most: number): Shortener {
  const cut = (text: string, size: number) => {
    const letters = [...text];
    return letters.length > size ? `${letters.slice(0, size - 1).join("")}…` : text;
  };
  return {
    name: (text) => cut(text, Math.max(most, SHORTEST)),
    prose: (text) => (text && most >= SHORTEST ? cut(text, most) : undefined),
  };
}

export const UNCUT: Shortener = shortener(Infinity);

/** The payload with the most text that a still code holds, the longest texts being cut first. */
export function fit(payloadWith: (cut: Shortener) => string): string | undefined {
  const fits = (most: number) => payloadWith(shortener(most)).length <= ROOM;
  if (fits(ROOM)) return payloadWith(shortener(ROOM));
  let most = 0;
  for (let step = 256; step; step >>= 1) if (fits(most + step)) most += step;
  return fits(most) ? payloadWith(shortener(most)) : undefined;
}
