/** Without the parts that are empty or false. A part may itself be a list. */
export const listed = (parts: unknown[], separator = ", "): string =>
  parts.flat().filter(Boolean).join(separator);

/** "Aliénor · PNJ · 14 h 30". */
export const dotted = (...parts: unknown[]): string => listed(parts, " · ");
