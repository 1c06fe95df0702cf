import { attract } from "./attract";
import { dialogs } from "./dialogs";
import { titleScreen } from "./titleScreen";

export const words = {
  ...dialogs,
  attract,
  titleScreen,
};
