// Answers questions from the Python tests with the phone's own code: JSON in, JSON out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { learnerOf, marksOn, refunding, requesting, requestsOf } from "../../pwa/src/app/requests";
import { Actions } from "../../pwa/src/app/undo";
import { readBackup } from "../../pwa/src/exchange/backup";
import { pack, unpack } from "../../pwa/src/exchange/handover/bundle";
import {
  blankFields,
  derive,
  isStartingBuild,
  nextRefill,
} from "../../pwa/src/rules/characteristics";
import { foldGame } from "../../pwa/src/rules/game";
import { grapple } from "../../pwa/src/rules/grapple";
import { oddPurchases } from "../../pwa/src/rules/learning";
import { gradeChange } from "../../pwa/src/rules/reading";
import { readDice, rollData, scaled } from "../../pwa/src/rules/resistances";
import { foldReviewed as fold } from "../../pwa/src/rules/review";
import { DEFAULT_SETTINGS, tables } from "../../pwa/src/rules/tables";
import { foldLedger } from "../../pwa/src/store/folding";
import { emptyLedger } from "../../pwa/src/store/ledger";
import { rollDie } from "../../pwa/src/store/random";
import { append } from "../../pwa/src/store/recording";
import { sorted } from "../../pwa/src/store/sorting";
import { describe } from "../../pwa/src/words/log/describe";

const questions = {
  roll(danger, score, first, second, criticals) {
    const settings = { ...DEFAULT_SETTINGS, criticals };
    const { outcome, lethal } = rollData({ danger, score }, [first, second], 1, settings);
    const { countdown_die, duration_factor, remedies } = tables.effects[danger][outcome];
    return {
      ...{ outcome, lethal, countdown_die, duration_factor },
      successes: readDice(score, [first, second], criticals)[0],
      remedies: remedies.map(({ means, by, after }) => [means, by, after]),
    };
  },
  grapple(attackers, defender, target, tie, pool_cap) {
    const result = grapple(attackers, defender, target, { ...DEFAULT_SETTINGS, tie, pool_cap });
    return result && { ...result, attack: undefined };
  },
  sheet(physique, endurance, mental, saves_from) {
    const settings = { ...DEFAULT_SETTINGS, saves_from };
    const fields = { ...blankFields(settings), name: "", physique, endurance, mental };
    return { ...derive(fields, settings), starting: isStartingBuild(fields) };
  },
  /** What keeps a player from each entry, what a referee sees of each request, and the review. */
  learning(changes, gameChanges) {
    const game = foldGame(gameChanges);
    const sheet = fold(changes, game.settings, 0, false, game.grimoire);
    const play = { sheet, game, ledger: { changes } };
    const kinds = (obstacles) => obstacles.map(({ kind }) => kind);
    const asked = (entry) => [
      entry.id,
      {
        obstacles: kinds(learnerOf(play).obstacles(entry.id, entry)),
        request: requesting(play, entry)[0]?.data ?? null,
      },
    ];
    return {
      entries: Object.fromEntries(game.grimoire.entries.map(asked)),
      marks: requestsOf(play).all.map((request) => kinds(marksOn(play, request))),
      odd: oddPurchases(changes, sheet, game).map((item) => item.changes[0]),
      refunds: requestsOf(play).approved.map((request) => refunding(play, request)),
    };
  },
  /** What a referee's phone keeps. */
  stored(changes, gameChanges, now) {
    const ledgerOf = (character, changes) => ({
      ...emptyLedger({ join: "j/", character }),
      changes,
    });
    const game = foldLedger(ledgerOf("", gameChanges), undefined, now);
    const { sheet, review, until, fault = null } = foldLedger(ledgerOf("c", changes), game, now);
    return { sheet, review, until, fault };
  },
  /** For each line that a referee can undo: whether its action goes whole, and comes back. */
  undoEach(changes) {
    const shown = (all) => JSON.stringify(fold(all, DEFAULT_SETTINGS, 0));
    const author = { role: "referee", device: "device00", at: 0 };
    const before = new Actions(changes, true);
    return before.ordered.flatMap((line) => {
      const ledger = { ...emptyLedger({ character: line.character }), changes: [...changes] };
      if (!append(ledger, author, ...before.undoDrafts(line)).length) return [];
      const undone = new Actions(ledger.changes, true);
      const whole = !before.linesOf(line.id).some(undone.isLive);
      const redone = append(ledger, author, ...undone.redoDrafts(line)).length;
      // A value that a later one has replaced is not offered back.
      const restored = redone ? shown(ledger.changes) === shown(changes) : "field" in line.data;
      return { kind: line.kind, id: line.id, whole, restored };
    });
  },
  /** After each action on a player's phone: whether the checkpoint served, its sheet, a fresh fold. */
  actions(changes, gameChanges, actions) {
    const ledger = { ...emptyLedger({ join: "j/c", character: "character" }), changes };
    const game = foldLedger({ ...ledger, character: "", changes: gameChanges }, undefined, 0);
    let folded = foldLedger({ ...ledger, changes: [...changes] }, game, actions[0][0]);
    return actions.map(([at, role, drafts]) => {
      const [before, shown] = [folded, JSON.stringify(folded)];
      append(ledger, { role, device: "device00", at }, ...drafts);
      folded = foldLedger({ ...ledger, changes: [...ledger.changes] }, game, at, before);
      assert.equal(JSON.stringify(before), shown);
      const fresh = foldLedger(ledger, game, at);
      assert(folded.until <= fresh.until);
      const served = !!folded.checkpoint && folded.checkpoint === before.checkpoint;
      return [served, ...[folded, fresh].map((each) => ({ ...each, until: 0 }))];
    });
  },
  record: (exposure, dice, face) => rollData(exposure, dice, face, DEFAULT_SETTINGS),
  refill: (now, refill_hour) => nextRefill(now, { ...DEFAULT_SETTINGS, refill_hour }),
  fold: (changes, settings, now, solo, game = []) =>
    fold(changes, settings, now, solo, foldGame(game).grimoire),
  foldGame,
  append(changes, draft) {
    const author = { role: "referee", device: "device00", at: 0 };
    return append({ ...emptyLedger({ character: "character" }), changes }, author, draft)[0];
  },
  gradeChange,
  describe: (changes) => changes.map((change) => describe(change, changes)),
  foldSorted: (changes, ...rest) => fold(sorted({ ...emptyLedger({}), changes }).changes, ...rest),
  /** What the reader makes of a file, then of a bundle, with these changes. */
  async carry(changes) {
    const ledgers = [
      ["character", "character"],
      ["", null],
    ].map(([character, owner]) => ({
      ...emptyLedger({ join: "local", character }),
      changes: changes.filter((change) => change.character === owner),
    }));
    const file = Buffer.from(
      JSON.stringify({ format: "besace-phone", version: 1, joins: [], ledgers }),
    );
    const bundle = await pack({ game: "game0000", character: "character", changes });
    const inFile = ({ ledgers }) => ledgers?.flatMap(({ read }) => read().changes).length ?? null;
    const inBundle = (read) =>
      read.then(
        ({ changes }) => changes.length,
        () => null,
      );
    return [inFile(await readBackup(file)), await inBundle(unpack(bundle))];
  },
  rollDie,
  scaled,
};

const { question, cases } = JSON.parse(readFileSync(0, "utf8"));
Promise.all(cases.map((each) => questions[question](...each))).then((answers) =>
  process.stdout.write(JSON.stringify(answers)),
);
