/** The Latin letters that Unicode does not take apart, as typed on a keyboard that lacks them. */
const SPELLINGS: Record<string, string> = {
  æ: "ae",
  œ: "oe",
  ß: "ss",
  þ: "th",
  ø: "o",
  ð: "d",
  đ: "d",
  ħ: "h",
  ı: "i",
  ł: "l",
  ŋ: "n",
  ŧ: "t",
};

/** Without case, accents, ligatures or punctuation: "L’Œil-de-Bjørn" is "l oeil de bjorn". */
export const plain = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    // Accents, then the soft hyphens and joiners that pasted text hides.
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, "")
    .replace(/[ß-ŧ]/g, (letter) => SPELLINGS[letter] ?? letter)
    .replace(/[-'"`«»\u02bb\u02bc\u2010-\u201f]/g, " ");

/** Tells whether a `plain` text holds every word of the query, in any order. */
export function matcher(query: string): (text: string) => boolean {
  const terms = plain(query).split(/\s+/).filter(Boolean);
  return (text) => terms.every((term) => text.includes(term));
}
