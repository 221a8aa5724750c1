export const fr = {
  title: "État de l’appli",
  readiness: {
    checking: "L’appli se copie sur ce téléphone. Garde-la ouverte un instant, avec du réseau.",
    ready: "Toute l’appli est sur ce téléphone : elle s’ouvre et fonctionne en mode avion.",
    insecure:
      "Cette adresse est en HTTP simple, et les navigateurs réservent le mode hors ligne à HTTPS. L’appli fonctionne tant que le serveur est joignable, et tes données restent sur ce téléphone. Demande l’adresse en https:// à l’organisation.",
    failed:
      "L’appli n’a pas pu se copier en entier sur ce téléphone. Il faut du réseau, un certificat valide, un peu d’espace libre et un navigateur ordinaire, hors navigation privée.",
  },
  altered:
    "Le réseau n’y est pour rien : l’hébergeur modifie les fichiers de l’appli, qui refuse de les garder. Préviens l’organisation.",
  updateHelp:
    "Elle se fera toute seule, au plus tard à la prochaine ouverture. Tes fiches, tes comptes à rebours et tes actions à envoyer sont conservés.",
  update: "Mettre à jour",
  install: "Installer",
  installed: "L’appli est installée sur ce téléphone.",
  installNow: "Installer Besace",
  installHelp: {
    inApp: [
      "Tu es dans le navigateur d’une autre appli, qui ne garde rien de façon sûre.",
      "Dans son menu, choisis « Ouvrir dans le navigateur », puis reviens sur cet écran.",
    ],
    ios: [
      "Dans Safari, touche Partager (sous « ••• » depuis iOS 26), puis « Sur l’écran d’accueil ».",
      "Ouvre Besace depuis son icône, avec du réseau.",
      "Crée ta fiche ou entre ton code seulement là : Safari ne partage pas ses données avec l’appli, et les efface après sept jours sans visite.",
    ],
    android: [
      "Ouvre le menu ⋮ du navigateur.",
      "Choisis « Installer l’application » ou « Ajouter à l’écran d’accueil ».",
    ],
    desktop: [
      "Cherche « Installer » dans la barre d’adresse ou le menu du navigateur.",
      "Sinon, un favori suffit : cette adresse s’ouvre aussi sans réseau.",
    ],
  },
  storage: "Stockage",
  persistent: "Le navigateur s’est engagé à garder tes données.",
  evictable:
    "Le navigateur pourrait effacer tes données s’il manque d’espace. Installer l’appli aide, et une copie de secours te protège.",
  persist: "Demander à les garder",
  backup: "Copie de secours",
  yourData: "Tes données",
  data: [
    [
      "Ce qui est gardé",
      "Hors campagne, tout reste sur ce téléphone. Dans une campagne, le serveur de l’organisation garde ta fiche, ton nom de joueur, tes actions et leur heure, les notes des arbitres, le type de ton téléphone, la version de son appli et sa dernière synchronisation.",
    ],
    [
      "Qui le voit",
      "Les arbitres et la personne qui tient le serveur. Qui a ton code voit ta fiche et ton journal, sans les notes.",
    ],
    [
      "Le faire effacer",
      "Demande à un arbitre d’effacer ton personnage : il disparaîtra du serveur, de ses sauvegardes et des téléphones. Demande aussi la suppression des copies et des exports faits à la main.",
    ],
  ],
  noAlarm:
    "Aucune alarme ne sonne sur un téléphone verrouillé. Les comptes à rebours restent justes : retiens l’heure affichée.",
  version: (app: string, rules: string) => `Version ${app} · tables des règles ${rules}`,
};

export type Words = typeof fr;
