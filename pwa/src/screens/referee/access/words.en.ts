import type { Words } from "./words.fr";

export const en: Words = {
  devices: "Devices",
  needsSignal: "No signal: these are the devices known at the last sync.",
  loading: "Loading…",
  searchHint: "Character, player or referee",
  states: { own: "This device", revoked: "Revoked", left: "Has left the game" },
  joined: (time) => `Joined: ${time}`,
  revoke: "Revoke",
  revokeWarning:
    "This phone will no longer send or receive anything in this game, and its codes will be replaced. It keeps what it has already received.",
  reprint: (names) => `Cards to print again: ${names}.`,
  noReprint: "No card to print again.",
  revokeUnseen: "If it has joined with other cards since the last sync, those are replaced too.",
  revokeReferee: (cards) =>
    `A referee can read every code. If this phone is in the wrong hands, replace them: the other phones stay connected, but the poster and all the cards (${cards}) need printing again.`,
  revokeWithCards: "Revoke and replace every code",
  revokeForGood: "Revoke for good",
};
