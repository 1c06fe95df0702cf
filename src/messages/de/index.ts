// German, with „du“. Glossary: miss Wasser (counted: Fehlschuss), hit Treffer, sunk versenkt, afloat übrig,
// board Brett, square Feld, row Zeile, column Spalte, salvo Salve, charge Ladung, ping Ortung, hint Tipp,
// debrief Analyse, replay Aufzeichnung, challenge Duell, medal Orden, rematch Revanche, initials Kürzel,
// the other person Gegenüber, to type schreiben, to tap tippen.

import { COLUMNS } from "../../engine";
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
import { number, tenths } from "./grammar";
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
  notLoaded: "Ein Teil des Spiels wurde nicht geladen. Prüfe die Verbindung und lade die Seite neu.",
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
  columns: COLUMNS,
  square: (square) => square,
  homeVariant: "german",
  inputRefusal: INPUT_REFUSALS,
  vocabulary: VOCABULARY,
};
