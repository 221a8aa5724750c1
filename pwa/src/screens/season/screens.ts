// The player's screens between events, which load together.
export { HistoryScreen } from "./HistoryScreen";
export { LearnScreen } from "./LearnScreen";
