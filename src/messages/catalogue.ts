import { dialogs } from "./en/dialogs";
import { screens } from "./en/screens";

/** Everything that a player reads. */
export const t = { ...screens, ...dialogs };
