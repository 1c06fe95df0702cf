import { COLUMNS, type Preset, type Square } from "../../engine";
import { advice } from "./advice";
import { adviser } from "./adviser";
import { arsenal } from "./arsenal";
import { attract } from "./attract";
import { battle } from "./battle";
import { boards } from "./boards";
import { campaign } from "./campaign";
import { campaignScreens } from "./campaignScreens";
import { challenge } from "./challenge";
import { debrief } from "./debrief";
import { dialogs } from "./dialogs";
import { ending } from "./ending";
import { friend } from "./friend";
import { number } from "./grammar";
import { INPUT_REFUSALS } from "./inputRefusals";
import { language } from "./language";
import { lessons } from "./lessons";
import { medal } from "./medals";
import { newGame } from "./newGame";
import { notices } from "./notices";
import { puzzle } from "./puzzle";
import { puzzleHints } from "./puzzleHints";
import { refusals } from "./refusals";
import { remarks } from "./remarks";
import { rules } from "./rules";
import { screens } from "./screens";
import { titleScreen } from "./titleScreen";
import { variants } from "./variants";
import { VOCABULARY } from "./vocabulary";

export const english = {
  ...screens,
  ...dialogs,
  ...battle,
  ...arsenal,
  ...boards,
  ...refusals,
  ...notices,
  ...rules,
  ...variants,
  ...campaignScreens,
  notLoaded: "Part of the game didn't load. Check your connection, then reload the page.",
  advice,
  adviser,
  attract,
  remarks,
  campaign,
  challenge,
  language,
  lessons,
  debrief,
  ending,
  friend,
  medal,
  newGame,
  puzzle,
  puzzleHints,
  titleScreen,
  number,
  /** To one decimal place, for a table. */
  tenths: (value: number): string => value.toFixed(1),
  /** The letters over a board's columns, and a square as a player reads it. */
  columns: COLUMNS as readonly string[],
  square: (square: Square): string => square,
  /** The variant that this language's speakers grew up with, which a first visit offers beside Classic. */
  homeVariant: undefined as Preset | undefined,
  inputRefusal: INPUT_REFUSALS,
  vocabulary: VOCABULARY,
};
