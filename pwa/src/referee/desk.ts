export { CharacterScreen } from "./character/CharacterScreen";
