import type { Draft } from "../../../pwa/src/rules/changes";
import { show } from "../moves/handover";
import type { World } from "../world";

export const HOUR = 3_600_000;

export const shown = async (side, scope) => (await show(side.phone, side.place, scope)).payload;
export const ids = (changes) => changes.map(({ id }) => id).sort();
export const onServer = (world: World, { id }) =>
  world.ask("changes").find((each) => each.id === id);
export const put = (field, value): Draft => ({ kind: "put", data: { field, value } });
