import { COLUMNS, type Preset, type Square } from "../../../engine";
import { boards } from "./boards";
import { number } from "./grammar";
import { INPUT_REFUSALS } from "./inputRefusals";
import { labels } from "./labels";
import { language } from "./language";
import { notices } from "./notices";
import { variants } from "./variants";
import { VOCABULARY } from "./vocabulary";

export const words = {
  ...labels,
  ...boards,
  ...notices,
  ...variants,
  notLoaded: "Part of the game didn't load. Check your connection, then reload the page.",
  language,
  number,
  /** To one decimal place, for a table. */
  tenths: (value: number): string => value.toFixed(1),
  /** The letters over a board's columns, and a square as a player reads it. */
  columns: COLUMNS as readonly string[],
  square: (square: Square): string => square,
  /** The variant that this language's speakers grew up with, which a first visit offers beside Classic. */
  homeVariant: undefined as Preset | undefined,
  acceptOffer: 'Press Enter or type "yes".',
  inputRefusal: INPUT_REFUSALS,
  vocabulary: VOCABULARY,
};
