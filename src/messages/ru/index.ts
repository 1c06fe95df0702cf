// Glossary: мимо, ранил, убил (the answers); поле (board); клетка (square); палуба (a ship's square);
// строка, столбец; партия (one game); ход, раунд, залп; заряд, сонар, авиаудар, торпеда; совет (hint);
// разбор (debrief); вызов (challenge); задача дня (daily puzzle). The player is «вы».
import type { Catalogue } from "../catalogue";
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
import { LETTERS, number, sq, tenths } from "./grammar";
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

export { terminal } from "./terminal";

export const catalogue: Catalogue = {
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
  notLoaded: "Часть игры не загрузилась. Проверьте связь и обновите страницу.",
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
  tenths,
  columns: LETTERS,
  square: sq,
  homeVariant: "sea-battle",
  inputRefusal: INPUT_REFUSALS,
  vocabulary: VOCABULARY,
};
