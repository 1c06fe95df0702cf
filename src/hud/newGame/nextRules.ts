import type { Rules } from "../../engine";
import { adviserIn, type View } from "../../game";

/** The rules that a new game would have. The adviser keeps its own, apart from the title's. */
export const nextRules = (view: View): Rules => adviserIn(view)?.nextRules ?? view.settings;
