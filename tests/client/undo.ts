// Plays one ledger with the phone's own undo and redo: JSON in, JSON out.
import { readFileSync } from "node:fs";
import { Actions } from "../../pwa/src/app/undo";
import { foldReviewed as fold } from "../../pwa/src/rules/review";
import { DEFAULT_SETTINGS } from "../../pwa/src/rules/tables";
import { emptyLedger } from "../../pwa/src/store/ledger";
import { append } from "../../pwa/src/store/recording";

const ledger = emptyLedger({ join: "game", character: "character" });
const frames = JSON.parse(readFileSync(0, "utf8")).map(
  ({ at, role, undo, redo, id, action, ...draft }) => {
    const actions = new Actions(ledger.changes, role === "referee");
    const target = (undo ?? redo) && actions.find(undo ?? redo);
    const step = undo ? "undoDrafts" : "redoDrafts";
    const drafts = target ? actions[step](target) : [{ ...draft, fixed: { id, action } }];
    const written = append(ledger, { role, device: "device", at }, ...drafts);
    return { written, sheet: fold(ledger.changes, DEFAULT_SETTINGS, at) };
  },
);
process.stdout.write(JSON.stringify(frames));
