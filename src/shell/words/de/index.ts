import type * as english from "../en";
import { attract } from "./attract";
import { dialogs } from "./dialogs";
import { titleScreen } from "./titleScreen";

export const words: typeof english.words = {
  ...dialogs,
  attract,
  titleScreen,
};
