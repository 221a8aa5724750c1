// The event's screens travel in one chunk.
import "./event.css";

export { BoardScreen } from "./BoardScreen";
export { CarryOver } from "./CarryOver";
export { GroupScreen } from "./GroupScreen";
export { WrapUpScreen } from "./WrapUpScreen";
