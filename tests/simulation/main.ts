// Plays each story that `driver.py` names, and reports on it.
import "fake-indexeddb/auto";
import { CATCH_UP_STORIES } from "./catchups";
import { ERASURE_STORIES } from "./erasures";
import { CONTENT_STORIES } from "./handovers/contents";
import { FRAME_STORIES } from "./handovers/frames";
import { SEAL_STORIES } from "./handovers/seals";
import { playHistory } from "./history";
import { LIMIT_STORIES } from "./limits";
import { PHONE_STORIES } from "./phones";
import { hear, say } from "./server";
import { SHEET_STORIES } from "./sheets";
import { STORAGE_STORIES } from "./storage";
import { STORIES } from "./stories";
import { SUCCESSION_STORIES } from "./successions";
import { VERSION_STORIES } from "./versions";
import { World } from "./world";

/** The server's own page size, and one that makes every download take several requests. */
const PAGES = [2000, 6];

const SCRIPTED = {
  ...STORIES,
  ...FRAME_STORIES,
  ...CONTENT_STORIES,
  ...SEAL_STORIES,
  ...CATCH_UP_STORIES,
  ...STORAGE_STORIES,
  ...SHEET_STORIES,
  ...ERASURE_STORIES,
  ...LIMIT_STORIES,
  ...PHONE_STORIES,
  ...SUCCESSION_STORIES,
  ...VERSION_STORIES,
};

for (;;) {
  const story = String(hear());
  // "name#2" plays a scripted story with another seed.
  const scripted = SCRIPTED[story.split("#")[0]];
  // "erasing-2" is a history with erasures. The other prefixes add items, requests or fights.
  const seed = story.replace(/^(erasing|trading|growing|fighting)-/, "");
  const world = new World(seed, PAGES[scripted ? 0 : Number(seed) % 2]);
  world.erasing = story.startsWith("erasing-");
  world.fighting = story.startsWith("fighting-");
  world.trading = story.startsWith("trading-");
  world.growing = story.startsWith("growing-");
  const moves: string[] = [];
  const failure = await new Promise((end) => {
    process.removeAllListeners("beforeExit").once("beforeExit", () => end("It waits for ever."));
    (scripted ?? playHistory)(world, moves).then(
      () => end(null),
      (error) => end(error.stack),
    );
  });
  // A failure may leave requests waiting, each with a timer.
  for (const flight of world.network.flights) await flight.land(null).catch(() => {});
  say({ report: { story, failure, moves, seen: world.seen } });
}
