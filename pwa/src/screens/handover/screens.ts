// Both screens load as one piece, as they share most of their code and their words.
import "./handover.css";

export { ScanScreen } from "./ScanScreen";
export { ShowScreen } from "./ShowScreen";
