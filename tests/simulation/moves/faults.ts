// Syncs, and all that goes wrong around them: the network, clocks and the server's disk.
import { syncJoin } from "../../../pwa/src/exchange/sync/engine";
import { loginPage } from "../network";
import type { Chapter, Move, World } from "../world";
import { exported } from "./erasure";

const YEAR = 365 * 86_400_000;

/** A phone may have several at once, as with two tabs. */
async function startSync(world: World) {
  const { phone, join } = await world.someJoin();
  if (!join) return;
  await phone.start("syncs", (link) => syncJoin(link, join.id));
  return `${phone.name} starts to sync ${join.id}`;
}

async function syncWell(world: World) {
  const { phone, join } = await world.someJoin();
  if (!join) return;
  await phone.attempt((link) => syncJoin(link, join.id));
  return `${phone.name} syncs ${join.id} with a good signal`;
}

/** Any request or reply may be the next to move, so they overtake each other. */
async function deliver(world: World) {
  const flight = world.chance.pick(world.network.flights);
  if (!flight) return;
  if (flight.response) {
    await flight.land(flight.response);
    return `reply ${flight.response.status}: ${flight.label}`;
  }
  flight.response = world.serve(flight.message);
  return `request: ${flight.label}`;
}

async function lose(world: World) {
  const flight = world.chance.pick(world.network.flights);
  if (!flight) return;
  const impostors = [loginPage(), loginPage(403), Response.json({ ok: true, rejected: [] })];
  const instead = world.chance.oneIn(2) ? null : world.chance.pick(impostors);
  world.count(flight.response ? "lost reply" : "lost request");
  world.network.strays.push(flight.message);
  await flight.land(instead);
  return `${instead ? "answered by a proxy" : "lost"}: ${flight.label}`;
}

async function repeat(world: World) {
  const { strays, flights } = world.network;
  const message = world.chance.pick([...strays, ...flights.map((flight) => flight.message)]);
  if (!message) return;
  world.serve(message);
  world.count("repeat");
  return `a late copy of ${message.url} arrives`;
}

async function setClock(world: World) {
  const phone = world.chance.pick(world.phones);
  phone.skew = world.chance.pick([0, 90_000, -3_600_000, 7 * YEAR, -30 * YEAR]);
  return `${phone.name}'s clock is now off by ${phone.skew} ms`;
}

export async function backUp(world: World) {
  world.ask("backup", world.backups);
  return `backup ${world.backups++}`;
}

async function restore(world: World) {
  const number = world.chance.below(world.backups);
  const how = world.chance.pick(["restore", "lose_disk"]);
  world.ask(how, number);
  world.count(how);
  return `the server is restored from backup ${number} (${how})`;
}

async function rebuild(world: World) {
  const { phone, join } = await world.someJoin(world.referees);
  if (!join) return;
  world.ask("rebuild", (await exported(phone)).toString());
  world.count("rebuild");
  return `the server is rebuilt from the file of ${phone.name}`;
}

const moves: Move[] = [
  { weight: 14, play: startSync },
  { weight: 6, play: syncWell },
  { weight: 40, play: deliver },
  { weight: 6, play: lose },
  { weight: 2, play: repeat },
  { weight: 2, play: setClock },
  { weight: 2, play: backUp },
  { weight: 2, play: restore },
  { weight: 1, play: rebuild },
];

export const faults: Chapter = { moves };
