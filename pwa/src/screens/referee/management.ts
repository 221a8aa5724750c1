// The screens behind the roster, which load together.
import "./management.css";

export { AccessScreen } from "./access/AccessScreen";
export { CharacterScreen } from "./character/CharacterScreen";
export { ItemsScreen } from "./character/Items";
export { NewScreen, WalkInScreen } from "./character/SheetForms";
export { GameScreen } from "./game/GameScreen";
export { ReviewScreen } from "./review/ReviewScreen";
export { SelectedCards } from "./roster/SelectedCards";
export { FirstSteps } from "./steps/FirstSteps";
export { KeepLink } from "./steps/KeepLink";
export { ReadyScreen } from "./steps/ReadyScreen";
