// Phones join, and referees replace codes and revoke devices.

import assert from "node:assert/strict";
import { join } from "../../../pwa/src/exchange/sync/access";
import { joinPending, setPending } from "../../../pwa/src/exchange/sync/pending";
import { type Change, ofKind } from "../../../pwa/src/rules/changes";
import { phoneRows, revoke } from "../../../pwa/src/screens/referee/access/phoneRows";
import { joinId } from "../../../pwa/src/store/join";
import { emptyLedger, gameOf, LOCAL } from "../../../pwa/src/store/ledger";
import { newId } from "../../../pwa/src/store/random";
import type { Chapter, World } from "../world";
import { CREATE, newCode, somePlay } from "./play";

export function liveCodes(changes: Change[]): Change<"code">[] {
  const codes = ofKind(changes, "code");
  return codes.filter(({ id }) => !codes.some(({ data }) => data.replaces?.includes(id)));
}

/** A code that some referee's phone shows as current. The server may not know it yet. */
async function someCode(world: World, wanted: (code: Change<"code">) => boolean) {
  const { phone, join } = await world.someJoin(world.referees);
  const ledgers = join ? await phone.ledgers(join.id) : [];
  const codes = liveCodes(ledgers.flatMap(({ changes }) => changes));
  return { phone, join, code: world.chance.pick(codes.filter(wanted)) };
}

export async function typeCode(world: World) {
  const { code } = await someCode(world, ({ data }) => data.grants !== "invitation");
  if (!code) return;
  const phone = world.chance.pick(code.character ? world.players : world.referees);
  await phone.start("joins", (link) => join(link, code.data.code));
  return `${phone.name} types the code of ${code.character ?? "the referees"}`;
}

/** As after importing a file: a join with a code and no token. */
async function receiveCharacter(world: World) {
  const { code } = await someCode(world, ({ character }) => !!character);
  if (!code) return;
  const phone = world.chance.pick(world.players);
  const { game } = world.game;
  const { character } = code;
  const id = joinId(game, character);
  const blank = { token: null, device: null, cursor: null, lastSync: null };
  await phone.store.write(async (tx) => {
    if (await tx.join(id)) return;
    await tx.putJoin({ id, game, role: "player", character, code: code.data.code, ...blank });
  });
  return `${phone.name} is given ${character}`;
}

/** Bring a character from home. One whose last attempt failed is tried again. */
export async function useInvitation(world: World) {
  const phone = world.chance.pick(world.players);
  const [left] = await phone.ledgers(LOCAL);
  const home = left ?? emptyLedger({ join: LOCAL, character: newId() });
  await phone.record(home, ...(left ? [] : [CREATE]), somePlay(world, home));
  const code = world.ask("codes").invitation_code;
  await phone.start("joins", async (link) => {
    await join(link, code, { character: home.character });
    phone.invitations.set(home.character, code);
  });
  return `${phone.name} brings ${home.character}`;
}

async function replaceCode(world: World) {
  const { phone, join, code } = await someCode(world, () => true);
  if (!code) return;
  const { grants, code: old } = code.data;
  const data = { code: newCode(old.length), grants, replaces: [code.id] };
  await phone.record({ join: join.id, character: code.character ?? "" }, { kind: "code", data });
  return `${phone.name} replaces the code of ${grants ?? code.character}`;
}

/** With no signal, one code after another. */
async function typeCodeOffline(world: World) {
  const { code } = await someCode(world, ({ character }) => !!character);
  if (!code) return;
  const phone = world.chance.pick(world.players);
  await phone.store.write((tx) => setPending(tx, code.data.code, { code: code.data.code }));
  return `${phone.name} keeps the code of ${code.character}`;
}

/** By history, the devices that a phone had when it was first revoked. */
const doomed = new WeakMap<World, string[]>();

/** As a program would, by one device's id, or as the screen does, from the list that it keeps. */
async function revokePhone(world: World) {
  const { phone, join } = await world.someJoin(world.referees);
  const victim = await world.someJoin();
  const device = victim.join?.device;
  if (!join || !device) return;
  if (!world.revoked.has(victim.phone)) {
    const held = (await victim.phone.joins()).flatMap((each) => each.device ?? []);
    doomed.set(world, [...(doomed.get(world) ?? []), ...held]);
    if (held.length > 1) world.count("phone of several joins revoked");
  }
  world.revoked.add(victim.phone);
  const listed = await phone.store.read((tx) => tx.devices(join.id));
  const row = phoneRows(listed, [], []).find((r) => r.revocable.some(({ id }) => id === device));
  if (row && world.chance.oneIn(2)) {
    await phone.store.write((tx) => revoke(tx, join.id, row.revocable, world.chance.oneIn(4)));
  } else await phone.record(gameOf({ join: join.id }), { kind: "revoke", data: { device } });
  return `${phone.name} revokes ${victim.phone.name} (${device})`;
}

export const access: Chapter = {
  moves: [
    { weight: 3, play: typeCode },
    { weight: 1, play: typeCodeOffline },
    { weight: 1, play: receiveCharacter },
    { weight: 2, play: useInvitation },
    { weight: 2, play: replaceCode },
    { weight: 1, play: revokePhone },
  ],

  async settle(_, phone) {
    await joinPending(phone.link());
  },

  /** A server that loses its disk can forget which devices were one phone's. */
  async check(world) {
    if (world.seen.lose_disk || world.seen.rebuild) return;
    for (const phone of world.phones) {
      for (const { id, device, refused } of await phone.joins()) {
        assert(refused || !doomed.get(world)?.includes(device), `${phone.name} still has ${id}`);
      }
    }
  },
};
