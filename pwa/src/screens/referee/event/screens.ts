// The event's screens, which load together.
import "./event.css";

export { BoardScreen } from "./BoardScreen";
export { CarryOver } from "./CarryOver";
export { GroupScreen } from "./GroupScreen";
export { WrapUpScreen } from "./WrapUpScreen";
