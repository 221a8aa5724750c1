import type { Words } from "./words.fr";

export const en: Words = {
  title: "Erase a character",
  goes: (actions, notes) =>
    `Its sheet, the names, its log (${actions}), the private notes (${notes}) and its code will be removed from the server, its automatic backups and the phones.`,
  final: "Nobody can undo this. To just take it off the roster, archive it.",
  keep: "Keep",
  erase: "Erase for good",
  waiting: "Erased from this phone. The server will follow at the next sync.",
  sent: "Erased from the server. The other phones follow when they sync.",
  remains:
    "Its data stays in the copies that people made: downloaded backups, exports, cards, the registration file. Delete those too.",
};
