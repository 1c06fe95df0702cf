import type * as english from "../en";
import { advice } from "./advice";
import { arsenal } from "./arsenal";
import { battle } from "./battle";
import { debrief } from "./debrief";
import { echo } from "./echo";
import { ending } from "./ending";
import { goals } from "./goals";
import { lessons } from "./lessons";
import { medal } from "./medals";
import { newGame } from "./newGame";
import { refusals } from "./refusals";
import { remarks } from "./remarks";
import { rules } from "./rules";
import { screens } from "./screens";

export const words: typeof english.words = {
  ...screens,
  ...battle,
  ...arsenal,
  ...refusals,
  ...rules,
  ...goals,
  advice,
  echo,
  remarks,
  lessons,
  debrief,
  ending,
  medal,
  newGame,
};
