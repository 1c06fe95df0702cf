// Glossary. The player is «tú». miss, hit, sunk: agua, tocado, hundido (counted: fallos, aciertos).
// square: casilla. shot: disparo. salvo: salva. game: partida. round: ronda. command: orden. hint: pista.
// charge: carga. ping: sondeo. air strike: bombardeo. debrief: análisis. challenge: reto. puzzle: enigma.
// high score: récord. title screen: inicio. adviser: asesor.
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
import { decimal, number } from "./grammar";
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
  notLoaded: "Una parte del juego no se cargó. Revisa tu conexión y recarga la página.",
  advice,
  adviser,
  attract,
  remarks,
  campaign,
  challenge,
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
  language,
  tenths: decimal,
  columns: COLUMNS,
  square: (square) => square,
  homeVariant: undefined,
  inputRefusal: INPUT_REFUSALS,
  vocabulary: VOCABULARY,
};
