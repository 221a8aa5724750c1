import type { RefereeProps } from "../props";

export const CatchUpScreen = (_: RefereeProps): null => null;
