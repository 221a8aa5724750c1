// Both screens load as one piece, as they share most of their code.
export { ScanScreen } from "./ScanScreen";
export { ShowScreen } from "./ShowScreen";
