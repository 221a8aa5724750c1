// Scripted stories of referees who catch each other up. Each name is a promise of the product.
import assert from "node:assert/strict";
import { deflateRawSync } from "node:zlib";
import { encrypt } from "../../pwa/src/exchange/catchup/cipher";
import { readCode } from "../../pwa/src/exchange/codes";
import { toRow } from "../../pwa/src/exchange/handover/bundle";
import {
  CATCH_UP,
  Collector,
  FRAME_MS,
  toFountain,
  toText,
} from "../../pwa/src/exchange/handover/frames";
import { syncJoin } from "../../pwa/src/exchange/sync/engine";
import { everyChange, gameOf } from "../../pwa/src/store/ledger";
import { newId } from "../../pwa/src/store/random";
// Written by format 2: never regenerate it.
import RECORDED from "../compatibility/v2/catch-up.json";
import { liveCodes } from "./moves/access";
import { catchUpOf, film, meet, receive, throughFile } from "./moves/catchup";
import { scan, show } from "./moves/handover";
import { CREATE, createCharacter, newCode, somePlay, someRuling } from "./moves/play";
import { enter, open, WOUND } from "./stories";
import { checkReplicas } from "./verdict";
import { Phone, type World } from "./world";

const NOTE = { kind: "note", data: { text: "Morte pour couvrir la fuite de son frère." } } as const;

const catchUpWith = (ledgers: unknown, game: string, code: string) =>
  encrypt({ game, whole: false }, new Blob([deflateRawSync(JSON.stringify({ ledgers }))]), code);

async function everything(phone: Phone) {
  const joins = await phone.joins();
  return { joins, ledgers: await Promise.all(joins.map(({ id }) => phone.ledgers(id))) };
}

const byId = (changes) => Object.fromEntries(changes.map((change) => [change.id, change]));
const held = async (phone: Phone) =>
  byId((await everything(phone)).ledgers[0].flatMap(everyChange));

async function twoReferees(world: World) {
  const { referee, player, character } = await open(world);
  const colleague = await enter(world.referees[1], world.game.referee_code, character);
  return { referee, player, colleague };
}

/** Words of chance's making, which compress worse than French. */
const prose = ({ chance }: World, words: number) =>
  Array.from({ length: words }, () =>
    Array.from({ length: 2 + chance.below(6) }, () => chance.pick([..."eeaaiounrsstlcdmp"])).join(
      "",
    ),
  ).join(" ");

export const CATCH_UP_STORIES: Record<string, (world: World) => Promise<void>> = {
  async referees_who_only_meet_in_pairs_end_with_one_game_that_any_of_them_delivers(world) {
    const { chance, referees } = world;
    const { player } = await twoReferees(world);
    const newcomer = new Phone("referee-3", world);
    await receive(newcomer, await catchUpOf(referees[0], true), readCode(world.game.referee_code));
    referees.push(newcomer);

    for (let move = 0; move < 80; move++) {
      world.now += 60_000;
      const { phone, join } = await world.someJoin(referees);
      const ledger = chance.pick(await phone.ledgers(join.id));
      const other = chance.pick(referees.filter((each) => each !== phone));
      if (chance.oneIn(5)) await meet(world, phone, other, chance.oneIn(4));
      else if (chance.oneIn(10)) await createCharacter(world);
      else if (chance.oneIn(8)) {
        await player.record(WOUND);
        await scan(phone, (await show(player.phone, player.place, "unsent")).payload);
      } else await phone.record(ledger, someRuling(world, ledger));
    }
    // The first and the last do not meet.
    for (const [from, to] of ["01", "12", "21", "10"]) {
      await meet(world, referees[from], referees[to], false);
    }
    const game = await held(newcomer);
    for (const phone of referees) assert.deepEqual(await held(phone), game);
    for (const change of world.phones.flatMap(({ made }) => made)) assert(game[change.id]);

    const { phone, join } = await world.someJoin(referees);
    await syncJoin(phone.link(), join.id);
    assert.deepEqual(byId(world.ask("changes")), game);
    for (const each of [...referees, player.phone]) {
      await syncJoin(each.link(), (await each.joins())[0].id);
    }
    await checkReplicas(world);
  },

  async three_hundred_changes_pass_within_75_frames_when_one_in_ten_is_missed(world) {
    const { referee, colleague } = await twoReferees(world);
    const places = Array.from({ length: 40 }, () => ({ join: referee.id, character: newId() }));
    for (const place of places) await referee.phone.record(place, CREATE);
    await referee.sync();
    await colleague.sync();
    for (let count = 0; count < 300; count++) {
      world.now += world.chance.below(600_000);
      const ledger = await referee.phone.store.read((tx) => tx.ledger(places[count % 40]));
      const { kind, data } = somePlay(world, ledger);
      const reason = count % 5 === 1 ? prose(world, 6) : undefined;
      const note = { kind: "note", data: { text: prose(world, 20) } };
      await referee.phone.record(ledger, count % 10 ? { kind, data: { ...data, reason } } : note);
    }
    const payload = await catchUpOf(referee.phone, false);
    const frame = toFountain(payload);
    assert([0, 1, 500, 70_000].every((tick) => frame(tick).length <= 300));
    assert(frame(0).startsWith("\xbe\x02"), "a format 1 phone says that this is newer");
    const readings = Array.from({ length: 200 }, () => film(world, payload));
    assert(readings.every((reading) => reading.payload === payload));
    const times = readings.map(({ shown }) => shown * FRAME_MS).sort((a, b) => a - b);
    Object.assign(world.seen, { bytes: payload.length, median: times[100], worst: times.at(-1) });
    assert(times.at(-1) <= 15_000, `${times.at(-1)} ms`);
    const { ledgers } = await receive(colleague.phone, payload);
    assert(ledgers.flatMap(({ fresh }) => fresh).length >= 300);
    assert.deepEqual(await held(colleague.phone), await held(referee.phone));
  },

  async any_length_survives_the_frames_and_a_damaged_frame_is_never_believed(world) {
    for (const size of [1, 290, 291, 580, 581, 43_500]) {
      const payload = world.chance.bytes(size).toString("latin1");
      assert.equal(film(world, payload).payload, payload);
    }
    const [frame, collector] = [toFountain("x".repeat(400)), new Collector()];
    collector.add(frame(0).replace("xx", "xy"));
    assert.throws(() => collector.add(frame(1)), /damaged/);
    collector.add(frame(1));
    assert.equal(collector.add(frame(0)).payload, "x".repeat(400));
  },

  async a_wrong_game_or_code_and_a_damaged_or_newer_file_change_nothing(world) {
    const { referee, colleague, player } = await twoReferees(world);
    const [note] = await referee.record(NOTE);
    const [file, waiting] = [
      await catchUpOf(referee.phone, true),
      await catchUpOf(referee.phone, false),
    ];
    const { game, code } = await referee.join();
    const made = (ledgers, of = game) => catchUpWith(ledgers, of, code);
    const part = (...rows) => [[note.character, [toRow(note), ...rows], []]];
    const [stranger, to] = [world.players[1], colleague.phone];
    const before = await Promise.all(world.phones.map(everything));

    assert(![NOTE.data.text.slice(0, 9), code].some((secret) => file.includes(secret)));
    assert.deepEqual(await receive(stranger, file), { locked: "unknownGame" });
    assert.deepEqual(await receive(player.phone, file), { locked: "unknownGame" });
    for (const [problem, phone, payload, typed] of [
      ["wrongCode", stranger, file, newCode(16)],
      ["wrongCode", player.phone, file, (await player.join()).code],
      ["wrongCode", stranger, file.slice(0, -1), code],
      ["wrongCode", stranger, `\x01\x01${waiting.slice(2)}`, code],
      ["otherGame", stranger, waiting, code],
      ["otherGame", to, await made(part(), newId())],
      ["forReferee", player.phone, waiting],
      ["newer", to, `\x03${file.slice(1)}`],
      ["damaged", to, file.slice(0, 5)],
      ["damaged", to, await made(null)],
      ["damaged", to, await made([[note.character]])],
      ["damaged", to, await made([["?", [], []]])],
      ["damaged", to, await made(part(toRow({ ...note, data: { text: 3 } })))],
      ["damaged", to, await made(part({ ...note, character: newId() }))],
    ]) {
      await assert.rejects(receive(phone, payload, typed), { problem });
    }
    const text = toText(file, CATCH_UP);
    assert.throws(() => throughFile(text.slice(0, -40)), /damaged/);
    assert.throws(() => throughFile(toText(file, CATCH_UP + 1)), /newer/);
    assert.deepEqual(await Promise.all(world.phones.map(everything)), before);
  },

  async the_recorded_catch_up_of_format_2_opens_whole(world) {
    const [phone] = world.referees;
    const fresh = ({ ledgers }) => ledgers.flatMap((each) => each.fresh);
    const whole = await receive(phone, throughFile(RECORDED.file), RECORDED.referee_code);
    assert.deepEqual(fresh(whole), RECORDED.in_file);
    const collector = new Collector();
    const { payload } = RECORDED.frames.map((frame) => collector.add(atob(frame))).at(-1);
    assert.deepEqual(fresh(await receive(phone, payload)), RECORDED.only_in_frames);
  },

  async a_newer_change_is_kept_out_of_the_fold_and_passed_on_as_it_came(world) {
    const { referee, colleague } = await twoReferees(world);
    const [wound] = await referee.record(WOUND);
    const newer = [
      { ...wound, id: "r-kind-00", kind: "polymorph" },
      { ...wound, id: "r-key-000", signature: "Merlin" },
    ];
    const { game, code } = await referee.join();
    const ledgers = [[wound.character, newer, []]];
    await receive(referee.phone, await catchUpWith(ledgers, game, code));
    await meet(world, referee.phone, colleague.phone, false);
    const ledger = await colleague.ledger();
    assert.deepEqual([ledger.changes.at(-1), ledger.newer], [wound, newer]);
    assert.deepEqual(ledger.unsent, Object.keys(byId([wound, ...newer])));
  },

  async a_code_says_that_it_leaves_out_what_only_the_file_brings(world) {
    const { referee, colleague } = await twoReferees(world);
    const behind = async (whole) =>
      (await meet(world, referee.phone, colleague.phone, whole)).behind;
    await referee.record(WOUND);
    assert.equal(await behind(false), false);
    const [note] = await referee.record(NOTE);
    await referee.sync();
    assert.equal(await behind(false), true);
    assert.equal(await behind(true), false);
    const { changes, unsent } = await colleague.ledger();
    assert.deepEqual([changes.at(-1), unsent.includes(note.id)], [note, false]);
    assert.equal(await behind(false), false);
  },

  async a_lost_phone_reads_nothing_once_its_code_is_replaced_and_its_own_come_with_a_warning(
    world,
  ) {
    const { referee, colleague: lost } = await twoReferees(world);
    const game = gameOf(referee.place);
    const { changes } = await referee.phone.store.read((tx) => tx.ledger(game));
    const replaces = liveCodes(changes).flatMap(({ id, data }) =>
      data.grants === "referee" ? id : [],
    );
    await referee.phone.record(game, {
      kind: "code",
      data: { code: newCode(16), grants: "referee", replaces },
    });
    const file = await catchUpOf(referee.phone, true);
    assert.deepEqual(await receive(lost.phone, file), { locked: "unknownCode" });

    const { device } = await lost.join();
    const warnings = async () => {
      const { oldCode, revoked } = await meet(world, lost.phone, referee.phone, false);
      return [oldCode, revoked];
    };
    const [wound] = await lost.record(WOUND);
    assert.deepEqual(await warnings(), [true, false]);
    const named = { field: `device.${wound.device}`, value: { name: "Camille", access: device } };
    await referee.phone.record(
      game,
      { kind: "put", data: named },
      { kind: "revoke", data: { device } },
    );
    assert.deepEqual(await warnings(), [true, true]);
  },
};
