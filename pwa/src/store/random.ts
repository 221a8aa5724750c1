// Ids and dice, from the system's random source.

const ID_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";

/** Random text. The alphabet's size must divide 256, so that no letter is favoured. */
export const randomText = (length: number, alphabet = ID_ALPHABET): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) =>
    alphabet.charAt(byte % alphabet.length),
  ).join("");

/** 96 random bits. */
export const newId = (): string => randomText(16);

/** A fair d6: draws above 6 are thrown away rather than folded back. */
export function rollDie(): number {
  const face = Number(randomText(1, "12345678"));
  return face > 6 ? rollDie() : face;
}
