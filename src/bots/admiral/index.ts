import type { Bot } from "../bot";
import { aim } from "./aim";
import { hide } from "./hide";

export { habitsIn } from "./beliefs";

/** Fires from the odds, under its best guess at how the opponent hides. */
export const admiral: Bot = { aim, hide };
