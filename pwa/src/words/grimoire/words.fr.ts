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
  use: (n: number): string => (n > 1 ? "utilisations" : "utilisation"),
  charge: (n: number): string => (n > 1 ? "charges" : "charge"),
  moments: { fight: "Fin du combat", rest: "Repos" },
  per: { fight: "combat", rest: "repos", daily: "jour", event: "GN" },
  usesPer: (n: number, period: string) => `${n} par ${period}`,
  usesInAll: (n: number) => (n > 1 ? `${n} fois en tout` : "une seule fois"),
  lasts: {
    passive: "passif",
    fight: "un combat",
    rest: "jusqu’au repos",
    daily: "jusqu’à l’aube",
    event: "tout le GN",
  },
  modes: {
    max: (by: string, unit: string) => `${unit} max\xa0${by}`,
    fill: (_: string, unit: string) => `${unit} au maximum`,
    returns: (by: string, unit: string) => `${by}\xa0${unit} jusqu’à la fin`,
    direct: (by: string, unit: string) => `${by}\xa0${unit}, malgré l’armure`,
  },
  cures: (danger: string) => `guérit ${danger}`,
  cureBy: { reveal: "révèle", dispel: "dissipe", exorcise: "exorcise", resolve: "résout" },
  always: "dans tous les cas",
  revives: "ranime",
  wards: (danger: string) => `protège de ${danger}`,
};

export type Words = typeof fr;
