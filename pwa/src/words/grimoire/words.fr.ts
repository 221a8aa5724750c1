// A game's own entries, wherever they show.

export const fr = {
  grimoire: "Grimoire",
  cost: "Coût",
  technique: (n: number): string => (n > 1 ? "techniques" : "technique"),
  save: (n: number): string => (n > 1 ? "Sauvegardes" : "Sauvegarde"),
  lostCounter: "(compteur retiré)",
  targets: { self: "Sur soi", other: "Sur autrui" },
  lethal: "mortel",
  noSave: "sans Sauvegarde",
};

export type Words = typeof fr;
