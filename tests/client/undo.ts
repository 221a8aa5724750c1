// Plays one ledger with the phone's own undo and redo: JSON in, JSON out.
import { readFileSync } from "node:fs";
import { Actions } from "../../pwa/src/app/undo";
import { foldReviewed as fold } from "../../pwa/src/rules/review";
import { DEFAULT_SETTINGS } from "../../pwa/src/rules/tables";
import { append, emptyLedger, overdueResume } from "../../pwa/src/store/ledger";

const ledger = emptyLedger({ join: "game", character: "character" });
const frames = JSON.parse(readFileSync(0, "utf8")).map(({ at, role, undo, redo, id, ...draft }) => {
  const actions = new Actions(ledger.changes, role === "referee");
  const target = (undo ?? redo) && actions.latest(actions.find(undo ?? redo));
  const step = undo ? "undoDrafts" : "redoDrafts";
  const drafts = target ? actions[step](target) : [{ ...draft, fixed: { id } }];
  const written = [...overdueResume(ledger, drafts, at), ...drafts].map((each) =>
    append(ledger, { role, device: "device", at }, each),
  );
  return { written, today: fold(ledger.changes, DEFAULT_SETTINGS, at) };
});
process.stdout.write(JSON.stringify(frames));
