// Glossary: мимо, ранил, убил (the answers); поле (board); клетка (square); палуба (a ship's square);
// строка, столбец; партия (one game); ход, раунд, залп; заряд, сонар, авиаудар, торпеда; совет (hint);
// разбор (debrief); вызов (challenge); задача дня (daily puzzle). The player is «вы».
import type * as english from "../en";
import { boards } from "./boards";
import { LETTERS, number, sq, tenths } from "./grammar";
import { INPUT_REFUSALS } from "./inputRefusals";
import { labels } from "./labels";
import { language } from "./language";
import { notices } from "./notices";
import { variants } from "./variants";
import { VOCABULARY } from "./vocabulary";

export const words: typeof english.words = {
  ...labels,
  ...boards,
  ...notices,
  ...variants,
  notLoaded: "Часть игры не загрузилась. Проверьте связь и обновите страницу.",
  language,
  number,
  tenths,
  columns: LETTERS,
  square: sq,
  homeVariant: "sea-battle",
  acceptOffer: "Нажмите Enter или введите «да».",
  inputRefusal: INPUT_REFUSALS,
  vocabulary: VOCABULARY,
};
