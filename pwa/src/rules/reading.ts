// The one reader of changes, whatever their route. Mirrors `besace_rules/reading.py`.
import { CODE_LENGTHS, shapes } from "../../generated/shapes";
import { type Change, isRegister, KINDS, MAX_ORDER, splitField } from "./changes";
import { grade, isId, isRecord, MALFORMED, NEWER, own, VALID } from "./shapes";

/** How the registers list a field: "entry.*" for "entry.<id>". */
export function family(field: string): string {
  const [name, id] = splitField(field);
  return field.includes("*") ? "" : isId(id) && field === `${name}.${id}` ? `${name}.*` : field;
}

function gradeData(change: Change): number {
  const rule = own(shapes.kinds, change.kind);
  // Format 2's kinds were once stored with keys of no meaning.
  const unknown = rule?.format === 2 && !change.action ? VALID : NEWER;
  const found = rule ? grade(change.data, rule.data, unknown) : NEWER;
  if (found || !isRegister(change)) return found;
  const fields = shapes.registers[change.kind]?.[change.character ? "character" : "game"];
  const shape = own(fields ?? {}, family(change.data.field));
  return shape ? grade(change.data.value, shape, unknown) : NEWER;
}

function isBreach(change: Change): boolean {
  const { id, action = id, kind, role, order, character } = change;
  if (id[0] !== role[0] || action[0] !== role[0] || order > MAX_ORDER[role]) return true;
  if (shapes.kinds[kind]?.about === (character ? "game" : "character")) return true;
  if (role === "player" && !(KINDS[kind].player && character)) return true;
  if (change.kind !== "code") return false;
  const { code, grants } = change.data;
  return !grants === !character || code.length !== CODE_LENGTHS[grants ?? ""];
}

/** Whether `value` says which change it is, of whom and when. The rest may be unreadable. */
export const hasEnvelope = (value: unknown): value is Change =>
  grade(value, shapes.envelope) < MALFORMED && isRecord((value as Change).data);

/** Valid, newer or malformed. Only a valid change is safe to fold or to show. */
export function gradeChange(value: unknown): number {
  if (!hasEnvelope(value)) return MALFORMED;
  return grade(value, shapes.envelope) || gradeData(value) || (isBreach(value) ? MALFORMED : VALID);
}

/** Whether a file or a code may hold it: it is valid, or newer. */
export const isChange = (value: unknown): value is Change => gradeChange(value) < MALFORMED;

/** Whether anyone may read it. A later version's kind may be private, unless a player wrote it. */
export function isPublic({ kind, role }: Change): boolean {
  const traits = own(KINDS, kind);
  return traits ? !traits.private : role === "player";
}
