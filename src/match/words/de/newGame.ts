import { shipCount, shipName } from "../../../platform/words/de/grammar";
import type * as en from "../en/newGame";

export const newGame: typeof en.newGame = {
  title: "Neues Spiel",
  open: (choices) => `Neues Spiel: ${choices}`,
  withVariant: (opponents, variant) => `${opponents}, ${variant}`,
  board: "Brett und Flotte",
  size: (columns, rows, ships) => `${columns}×${rows} · ${shipCount(ships)}`,
  about: {
    classic: "Fünf Schiffe auf offener See, wie aus der Schachtel.",
    quick: "Ein kleines Meer für zwei Minuten.",
    islands: "Die klassische Flotte, mit Küsten als Versteck.",
    "sea-battle": "Das Papierspiel Osteuropas, mit vier Kanonenbooten.",
    german: "Wie auf Karopapier: zehn Schiffe auf engem Raum.",
    custom: "Wähle Größe und Schiffe und male das Land.",
  },
  brings: (rules) => `Regeln: ${rules.join(", ")}.`,
  design: "Selbst entwerfen",
  opponent: "Gegner",
  start: "Start",
  editor: {
    title: "Eigenes Spiel",
    loading: "Editor lädt…",
    notLoaded: "Der Editor wurde nicht geladen. Prüfe die Verbindung und lade die Seite neu.",
    columns: "Spalten",
    rows: "Zeilen",
    ship: shipName,
    land: "Land",
    square: (square, isLand) => `${square}, ${isLand ? "Land" : "Wasser"}`,
    howToPaint: "Tippen oder Ziehen malt Land und löscht es wieder.",
    keys: "Die Pfeiltasten bewegen, die Leertaste malt oder löscht, Umschalt mit Pfeil zieht den Strich weiter.",
    clearLand: "Land löschen",
    revert: "Verwerfen",
    fits: (ships, taken, water) =>
      `Spielbereit: ${shipCount(ships)} auf ${taken} von ${water} Wasserfeldern.`,
    link: "Link zu diesem Spiel",
    copyLink: "Link kopieren",
    use: "Übernehmen",
  },
};
