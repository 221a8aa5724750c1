import type { Words } from "./words.fr";

export const en: Words = {
  devices: "Devices",
  needsSignal: "The list of devices needs signal.",
  refereesOnly: "These are the referees that this phone knows.",
  loading: "Loading…",
  retry: "Try again",
  search: "Search",
  searchHint: "Character, player or referee",
  showMore: "Show more",
  states: { own: "This device", revoked: "Revoked", left: "Has left the game" },
  joined: (time) => `Joined: ${time}`,
  revoke: "Revoke",
  revokeWarning:
    "This device will no longer send or receive anything in this game, and its codes will be replaced. It keeps what it has already received.",
  revokeUnseen: "If it also plays characters, come back here with signal to revoke them.",
  revokeReferee:
    "A referee also knows the invitation and the characters’ codes: replace them if need be.",
  revokeForGood: "Revoke for good",
};
