// How well a value fits a shape. Mirrors `besace_rules/shapes.py`.
import { BLANK, shapes } from "../../generated/shapes";
import type { Shape } from "./generatedTypes";

/** From best to worst. A value is newer if a later version's shapes could allow it. */
export const [VALID, NEWER, MALFORMED] = [0, 1, 2];

export const own = <T>(record: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const expressions = new Map<string, RegExp>();

function matches(text: string, pattern: string): boolean {
  if (!expressions.has(pattern)) expressions.set(pattern, new RegExp(`^(?:${pattern})$`));
  return !!expressions.get(pattern)?.test(text);
}

/** `unknown` is the grade of a key that its record does not have. */
export function grade(value: unknown, shape: Shape, unknown = NEWER): number {
  if (value === undefined) return shape.optional ? VALID : MALFORMED;
  if (value === null && shape.nullable) return VALID;
  const sized = (size: number) =>
    "min" in shape && size >= shape.min && size <= shape.max ? VALID : NEWER;
  switch (shape.type) {
    case "any":
      return VALID;
    case "boolean":
      return typeof value === "boolean" ? VALID : MALFORMED;
    case "integer":
      return Number.isSafeInteger(value) ? sized(value as number) : MALFORMED;
    case "text":
      if (typeof value !== "string" || /[\0\p{Cs}]/u.test(value)) return MALFORMED;
      return shape.min && matches(value, `${BLANK}*`) ? MALFORMED : sized([...value].length);
    case "pattern":
      return typeof value === "string" && matches(value, shape.pattern) ? VALID : MALFORMED;
    case "choice":
      return typeof value === "string" ? +!shape.values.includes(value) : MALFORMED;
    case "list":
      if (!Array.isArray(value)) return MALFORMED;
      return (
        sized(value.length) ||
        Math.max(VALID, ...value.map((item) => grade(item, shape.of, unknown)))
      );
    case "record": {
      if (!isRecord(value)) return MALFORMED;
      // Plain loops: every change that comes to a phone passes here several times.
      let worst = VALID;
      for (const key in value) if (!Object.hasOwn(shape.fields, key)) worst = unknown;
      for (const key in shape.fields)
        worst = Math.max(worst, grade(value[key], shape.fields[key] as Shape, unknown));
      return worst;
    }
  }
}

export const isId = (value: unknown): value is string => !grade(value, shapes.id);
