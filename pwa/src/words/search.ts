/** Without case, accents, ligatures or punctuation: "L’Œil-de-Bœuf" is "l oeil de boeuf". */
export const plain = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/œ/g, "oe")
    .replace(/æ/g, "ae")
    .replace(/[-'"«»\u2010-\u201f]/g, " ");

/** Tells whether a `plain` text holds every word of the query, in any order. */
export function matcher(query: string): (text: string) => boolean {
  const terms = plain(query).split(/\s+/).filter(Boolean);
  return (text) => terms.every((term) => text.includes(term));
}
