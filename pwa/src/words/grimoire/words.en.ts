import type { Words } from "./words.fr";

export const en: Words = {
  grimoire: "Grimoire",
  cost: "Cost",
  technique: (n) => (n > 1 ? "techniques" : "technique"),
  save: (n) => (n > 1 ? "saves" : "save"),
  lostCounter: "(removed counter)",
  targets: { self: "On oneself", other: "On another" },
  lethal: "lethal",
  noSave: "no save",
};
