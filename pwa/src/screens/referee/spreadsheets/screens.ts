// Import and export, as one chunk.
import "./spreadsheets.css";

export { ExportScreen } from "./ExportScreen";
export { ImportScreen } from "./ImportScreen";
