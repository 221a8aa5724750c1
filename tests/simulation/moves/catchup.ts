// Referees catch each other up, by moving codes or by a file.
import assert from "node:assert/strict";
import {
  mergeCatchUp,
  openCatchUp,
  weighCatchUp,
} from "../../../pwa/src/exchange/catchup/incoming";
import { prepareCatchUp } from "../../../pwa/src/exchange/catchup/outgoing";
import { refereeCodes } from "../../../pwa/src/exchange/codes";
import {
  CATCH_UP,
  Collector,
  frameIn,
  toFountain,
  toText,
} from "../../../pwa/src/exchange/handover/frames";
import { gameOf } from "../../../pwa/src/store/ledger";
import type { Chapter, Phone, World } from "../world";

export async function catchUpOf(phone: Phone, whole: boolean): Promise<string> {
  const [join] = await phone.joins();
  return (await prepareCatchUp(phone.store, join, whole)).payload;
}

/** A camera that starts at any frame and misses one in ten. `shown` counts the missed ones too. */
export function film({ chance }: World, payload: string) {
  const [frame, collector, first] = [toFountain(payload), new Collector(), chance.below(200)];
  for (let shown = 1; ; shown++) {
    const read = !chance.oneIn(10) && collector.add(frame(first + shown));
    if (read?.payload) return { payload: read.payload, shown };
  }
}

export const throughFile = (text: string): string => new Collector().add(frameIn(text)).payload;

/** Throws a `Refusal`. */
export async function receive(phone: Phone, payload: string, typed?: string) {
  const opened = await openCatchUp(phone.store, payload, typed);
  if (typeof opened === "string") return { locked: opened };
  const news = await phone.store.read((tx) => weighCatchUp(tx, opened));
  await phone.store.write((tx) => mergeCatchUp(tx, opened));
  return news;
}

export async function meet(world: World, from: Phone, to: Phone, whole: boolean) {
  const made = await catchUpOf(from, whole);
  const payload = whole ? throughFile(toText(made, CATCH_UP)) : film(world, made).payload;
  const news = await receive(to, payload);
  if (!news.locked) return news;
  // The sender shows the code that the other has not heard of.
  const [{ id, code }] = await from.joins();
  const { changes } = await from.store.read((tx) => tx.ledger(gameOf({ join: id })));
  return receive(to, payload, refereeCodes(changes).live[0] ?? code);
}

async function catchUp(world: World) {
  const from = world.chance.pick(world.referees);
  const to = world.chance.pick(world.referees.filter((phone) => phone !== from));
  const whole = world.chance.oneIn(3);
  const { ledgers } = await meet(world, from, to, whole);
  assert(ledgers, `${to.name} cannot open it with the code that ${from.name} shows`);
  if (ledgers.length) world.count("caught up");
  return `${from.name} catches ${to.name} up by ${whole ? "file" : "QR"}`;
}

export const catchingUp: Chapter = { moves: [{ weight: 3, play: catchUp }] };
