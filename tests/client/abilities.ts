// Plays with the phone's own drafts and codes: JSON in, JSON out.
import { readFileSync } from "node:fs";
import { completing, receiving, rolling, saving, using } from "../../pwa/src/app/abilities";
import { moving } from "../../pwa/src/app/amounts";
import { piercing } from "../../pwa/src/app/armour";
import { curesFor } from "../../pwa/src/app/cures";
import { discharging, mayEnd, wardsAgainst } from "../../pwa/src/app/effects";
import { fromOffer, giving, taking } from "../../pwa/src/app/items";
import { dueMoments, marking } from "../../pwa/src/app/moments";
import { Actions } from "../../pwa/src/app/undo";
import { Collector, toFrames } from "../../pwa/src/exchange/handover/frames";
import { MONSTER, monsterCode, readMonster } from "../../pwa/src/exchange/monsters";
import { offerCode, readOffer } from "../../pwa/src/exchange/offers";
import { markOf } from "../../pwa/src/exchange/packing";
import { foldGame } from "../../pwa/src/rules/game";
import { gradeChange } from "../../pwa/src/rules/reading";
import { rollData } from "../../pwa/src/rules/resistances";
import { foldReviewed } from "../../pwa/src/rules/review";
import { applying, overriding } from "../../pwa/src/screens/referee/character/drafts";
import { emptyLedger } from "../../pwa/src/store/ledger";
import { append } from "../../pwa/src/store/recording";

function payloadOf(frames) {
  const collector = new Collector();
  return frames.map((frame) => collector.add(frame)).at(-1).payload;
}

function read(frames) {
  try {
    const payload = payloadOf(frames);
    return markOf(payload) === MONSTER ? readMonster(payload) : readOffer(payload);
  } catch (error) {
    return { refused: error.problem ?? `${error}` };
  }
}

const questions = {
  /** After each step: what it wrote, the sheet, and what that offers. */
  play(changes, gameChanges, steps, role = "player") {
    const ledger = { ...emptyLedger({ join: "game", character: "character" }), changes };
    const game = foldGame(gameChanges);
    const byStep = [];
    let last = [];
    return steps.map(([step, ...given], at) => {
      const now = () => ({
        ...{ ...ledger, ledger, game, gameJoin: "game", referee: role === "referee", now: at },
        sheet: foldReviewed(changes, game.settings, at, false, game.grimoire),
      });
      const actions = new Actions(changes, role === "referee");
      // A line of the log is a step's number and a kind. By default, the last one written.
      const target = (line) =>
        line ? byStep[line[0]].find(({ kind }) => kind === line[1]) : last.at(-1);
      const moves = {
        ...{ using, receiving, moving, giving, taking },
        accepting: (play, offer) => fromOffer(play, offer, receiving(play, offer.entry)),
        rolling: (play, entry, dice) => {
          const { danger } = entry;
          const exposure = { danger, score: play.sheet.scores[danger], effect: entry };
          return rolling(
            play,
            rollData(exposure, dice, 1, { ...game.settings, criticals: true }),
            entry,
          );
        },
        saving: (play) => saving(play, play.sheet.conditions[0].id),
        overriding: (play, outcome) => {
          const { id } = [...play.sheet.conditions, ...play.sheet.past][0];
          const revival = { kind: "death", data: { dead: false, condition: id } };
          const dead = play.sheet.status === "dead";
          return [...(dead ? [revival] : []), ...overriding(play, id, outcome)];
        },
        onMyself: (play, entry) => completing(last[0].action, receiving(play, entry)),
        writing: (_, kind, data) => [{ kind, data }],
        applying: (play, entry) => applying(entry)(play),
        marking: (play, name) =>
          marking(
            play,
            dueMoments(play).find((at) => (at.name ?? at.moment) === name),
          ),
        discharging: (play) => discharging(play, play.sheet.effects[0].id),
        piercing: (play, took) => piercing(play, target([byStep.length - 1, "adjust"]), took),
        newLife: () => [{ kind: "reset", data: {} }],
        killing: () => [{ kind: "death", data: { dead: true } }],
        undo: (_, line) => actions.undoDrafts(target(line)),
        redo: (_, line) => actions.redoDrafts(target(line)),
      };
      const author = { role, device: "device00", at };
      const written = append(ledger, author, ...moves[step](now(), ...given));
      byStep.push(written);
      if (step !== "undo" && step !== "redo") last = written;
      const play = now();
      const { sheet } = play;
      const offered = {
        moments: dueMoments(play).map((at) => at.name ?? at.moment),
        cures: sheet.conditions.flatMap((c) =>
          curesFor(play, c).map(({ entry, by }) => [entry.name, by]),
        ),
        endable: [...sheet.conditions, ...sheet.effects].map((c) => mayEnd(play, c)),
        wards: wardsAgainst(play, "poison"),
      };
      return { written, grades: written.map(gradeChange), sheet, ...offered };
    });
  },
  offer(entry, counters, more) {
    const { code, cut, payload } = offerCode(entry, counters, more);
    return { code, cut, ...(code && read([code])), onScreen: read(toFrames(payload)) };
  },
  monster(changes, gameChanges, still) {
    const code = monsterCode(changes, foldGame(gameChanges), still);
    const frames = toFrames(code.payload);
    return { ...code, frames, ...read(frames) };
  },
  read,
  readPayload: (payload) => read(toFrames(payload)),
};

const { question, cases } = JSON.parse(readFileSync(0, "utf8"));
Promise.all(cases.map((given) => questions[question](...given))).then((answers) =>
  process.stdout.write(JSON.stringify(answers)),
);
