// A phone that leaves a game tells the server, at once or when it next finds signal.
import { call, type Link } from "./server";

/** Returns whether some tokens still wait to be handed back. */
export async function returnTokens(link: Link): Promise<boolean> {
  const { left = [] } = await link.store.read((tx) => tx.preferences());
  for (const token of left) {
    try {
      await call(link, "leave", { json: { token } });
    } catch {
      return true;
    }
    await link.store.write(async (tx) => {
      await tx.prefer({ left: (await tx.preferences()).left?.filter((each) => each !== token) });
    });
  }
  return false;
}
