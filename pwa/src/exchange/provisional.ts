// A sheet that a referee gave with no signal, and that the server has not vouched for since.
import { ofKind } from "../rules/changes";
import type { Ledger } from "../store/ledger";

/** Whether its very creation rests on a seal that the server has not accepted. */
export function isProvisional({ changes, sealed }: Ledger): boolean {
  const creations = ofKind(changes, "create").map(({ id }) =>
    sealed.filter(({ unconfirmed }) => unconfirmed.includes(id)),
  );
  return (
    creations.length > 0 &&
    creations.every((seals) => seals.length > 0 && !seals.some(({ accepted }) => accepted))
  );
}
