// Which ledgers the last screen needed, where a start can read it at once. It is only a hint: with
// it, the store is read in one trip instead of two.
import { gameOf, type Place } from "../store/ledger";
import type { LoadedCharacter } from "./character";

let noted = "";

export function lastSheet(): Place[] {
  try {
    noted = localStorage.sheet ?? "";
  } catch {
    // Storage is blocked.
  }
  const [join = "", character = "", game = ""] = noted.split(" ");
  return noted ? [{ join, character }, gameOf({ join: game })] : [];
}

export function noteSheet(shown: LoadedCharacter | undefined): void {
  const text = shown ? `${shown.join} ${shown.character} ${shown.gameJoin}` : "";
  if (text === noted) return;
  noted = text;
  try {
    if (text) localStorage.sheet = text;
    else localStorage.removeItem("sheet");
  } catch {
    // Storage is blocked, or full.
  }
}
