export { HostScreen } from "./HostScreen";
export { NewGameScreen } from "./NewGameScreen";
export { RestoreScreen } from "./RestoreScreen";
