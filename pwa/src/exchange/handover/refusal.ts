export type Problem =
  | "foreign"
  | "damaged"
  | "oversized"
  | "newer"
  | "cannotSeal"
  | "cannotEncrypt"
  | "otherGame"
  | "otherCharacter"
  | "forReferee"
  | "withdrawn"
  | "erased"
  | "wrongCode";

/** Why a hand-over goes no further. Nothing has been stored. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem);
  }
}

/** Read something from outside. Whatever goes wrong with no better reason is damage. */
export const orDamaged = <T>(read: () => Promise<T>): Promise<T> =>
  read().catch((error) => {
    throw error instanceof Refusal ? error : new Refusal("damaged");
  });
