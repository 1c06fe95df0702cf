// Glossary. The player is «tú». miss, hit, sunk: agua, tocado, hundido (counted: fallos, aciertos).
// square: casilla. shot: disparo. salvo: salva. game: partida. round: ronda. command: orden. hint: pista.
// charge: carga. ping: sondeo. air strike: bombardeo. debrief: análisis. challenge: reto. puzzle: enigma.
// high score: récord. title screen: inicio. adviser: asesor.

import { COLUMNS } from "../../../engine";
import type * as english from "../en";
import { boards } from "./boards";
import { decimal, number } from "./grammar";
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
  notLoaded: "Una parte del juego no se cargó. Revisa tu conexión y recarga la página.",
  language,
  number,
  tenths: decimal,
  columns: COLUMNS,
  square: (square) => square,
  homeVariant: undefined,
  acceptOffer: "Pulsa Intro o escribe «sí».",
  inputRefusal: INPUT_REFUSALS,
  vocabulary: VOCABULARY,
};
