// Import and export, which load together.
import "./spreadsheets.css";

export { ExportScreen } from "./ExportScreen";
export { ImportScreen } from "./ImportScreen";
