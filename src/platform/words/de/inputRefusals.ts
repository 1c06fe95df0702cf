import {
  COLUMNS,
  HOUSE_RULES,
  type LaneWeapon,
  LEAST_SIDE,
  LENGTHS,
  MAX_SEED,
  MOST_SHIPS,
  MOST_SIDE,
  PRESETS,
  type Ship,
} from "../../../engine";
import type { OptionFault } from "../../input/refusal";
import { BOT_NAMES } from "../../opponents";
import { PACES } from "../../settings/settings";
import type * as en from "../en/inputRefusals";
import {
  allOf,
  der,
  keinen,
  lastColumn,
  oneOf,
  RANK,
  shipName,
  shipNames,
  squareCount,
  typed,
} from "./grammar";
import { labels } from "./labels";
import { variants } from "./variants";
import { VOCABULARY } from "./vocabulary";

const isLong = (ship: Ship): string => `${der(ship)} ist ${squareCount(LENGTHS[ship])} lang`;
const ANSWERS = "Antworte „Wasser“, „Treffer“ oder „versenkt Kreuzer“.";
const HELP = "„Hilfe“ zeigt die Befehle.";

const OPTION_FAULTS: Readonly<Record<OptionFault, string>> = {
  badPreset: `Wähle die Variante ${oneOf(PRESETS.map((preset) => `${typed(VOCABULARY.presets, [preset])[0]} (${preset})`))}.`,
  badBoard: `Ein Brett ist Spalten mal Zeilen, etwa 12x10, jeweils von ${LEAST_SIDE} bis ${MOST_SIDE}.`,
  badFleet: `Eine Flotte besteht aus Schiffslängen, etwa 4,3,2, jeweils von ${LENGTHS.gunboat} bis ${LENGTHS.carrier}.`,
  tooManyShips: `Eine Flotte hat höchstens ${MOST_SHIPS} Schiffe.`,
  badLand: "Nenne jedes Landfeld, etwa C3,D3, oder schreib „Land keins“ (als Option: none).",
};

const LANE: Readonly<Record<LaneWeapon, string>> = { torpedo: "Torpedo" };

export const INPUT_REFUSALS: typeof en.INPUT_REFUSALS = {
  lineTooLong: ({ limit }) => `Die Eingabe ist zu lang: Erlaubt sind ${limit} Zeichen.`,
  cyrillic: (_, board) =>
    `Der Buchstabe ist kyrillisch. Nimm einen lateinischen von A bis ${lastColumn(board)}.`,
  cyrillicVe: (_, board) =>
    `Der Buchstabe ist kyrillisch und kann B oder C heißen. Nimm einen lateinischen von A bis ${lastColumn(board)}.`,
  latinLookalike: ({ letter, byShape, byPlace }) =>
    `${letter} ist ein lateinischer Buchstabe und kann Spalte ${byShape} oder ${byPlace} heißen. Nimm den Buchstaben vom Brett.`,
  latinLetter: ({ letter, byShape }) =>
    `${letter} ist ein lateinischer Buchstabe. Nimm das ${byShape} vom Brett.`,
  letterOrDigit: ({ letter, digit }) =>
    `Der Buchstabe ${letter} und die Ziffer ${digit} sehen sich ähnlich. Ein Feld ist erst ein Buchstabe, dann eine Zahl.`,
  emptyLine: "Schreib einen Befehl, etwa „Feuer C5“ oder „Hilfe“.",
  negated: "Die Eingabe enthält eine Verneinung, also passiert nichts. Schreib nur, was geschehen soll.",
  question:
    "Das klingt nach einer Frage, also passiert nichts. Meinst du es ernst, lass das Fragezeichen weg.",
  unknownCommand: ({ word }) => `Unbekannter Befehl „${word}“. ${HELP}`,
  misspeltCommand: ({ word, meant }) => `Unbekannter Befehl „${word}“. Meintest du „${meant}“?`,
  likelyShot: ({ word, meant }) => `„${word}“ gehört dort nicht hin. Meintest du „${meant}“?`,
  strayWord: ({ word }) => `„${word}“ gehört dort nicht hin. ${HELP}`,
  misspeltWord: ({ word, meant }) => `„${word}“ gibt es nicht. Meintest du „${meant}“?`,
  squareMissing: "Das Feld fehlt: Nenne eins, etwa C5.",
  notASquare: "Ein Feld besteht aus Buchstabe und Zahl, etwa C5.",
  columnMissing: ({ row }) => `Die Spalte fehlt: Versuch C${row}.`,
  rowMissing: ({ column }) => `Die Zeile fehlt: Versuch ${column}5.`,
  noSuchColumn: ({ column }, board) => `Spalte ${column} gibt es nicht, nur A bis ${lastColumn(board)}.`,
  noSuchRow: ({ row }, { rows }) => `Zeile ${row} gibt es nicht, nur 1 bis ${rows}.`,
  letterO: ({ square }, { rows }) =>
    rows < 10
      ? `Zeile 10 gibt es nicht, nur 1 bis ${rows}.`
      : `Das ist der Buchstabe O: Schreib ${square}0 mit einer Null.`,
  rangeOfShots: "Nenne jedes Zielfeld einzeln, keinen Bereich.",
  oneCentre: "Nenne nur ein Feld als Mitte für die Waffe.",
  laneMissing: ({ weapon }) =>
    `Nenne Zeile oder Spalte: „${LANE[weapon]} Zeile 5 von links“ oder „${LANE[weapon]} Spalte C von oben“.`,
  whichEdge: ({ weapon, row, column }) =>
    `Sag, woher der ${LANE[weapon]} kommt: ${[...(row === undefined ? [] : [`„${LANE[weapon]} Zeile ${row + 1} von links“ oder von rechts`]), ...(column === undefined ? [] : [`„${LANE[weapon]} Spalte ${COLUMNS[column]} von oben“ oder von unten`])].join("; ")}.`,
  arcadeOpponent:
    "Nenne einen Bot, etwa „Arcade Kapitän“. Mit Freunden: erst „Regeln Arsenal“, dann „spiele Freund“.",
  echoOpponent:
    "Nenne einen Bot, etwa „spiele Echo Kapitän“. Mit Freunden: erst „Regeln Echo“, dann „spiele Freund“.",
  armsClash: `arms=arsenal wurde ignoriert. ${labels.armsClash}`,
  shipMissing: (_, { fleet }) => `Nenne das Schiff: ${oneOf(shipNames([...new Set(fleet)]))}.`,
  wrongLength: ({ ship, length }) => `${isLong(ship)}, nicht ${length}.`,
  wrongSpan: ({ ship, from, to, span }) => `${isLong(ship)}, von ${from} bis ${to} sind es ${span}.`,
  diagonal: "Schiffe liegen waagerecht oder senkrecht, nie diagonal.",
  notALine: "Die Felder bilden keine Linie: Ein Schiff liegt gerade und ohne Lücken.",
  directionMissing: ({ ship, square }) =>
    `Die Richtung fehlt: Versuch „setze ${shipName(ship)} ${square} waagerecht“ oder senkrecht.`,
  unknownDirection: ({ ship }) => `${der(ship)} braucht eine Richtung: waagerecht oder senkrecht.`,
  endsAndDirection: "Nenne ein Feld und eine Richtung oder beide Enden des Schiffs.",
  offGrid: ({ ship }) => variants.offGrid(ship),
  randomShip: ({ ship }) =>
    `Zufällig geht nur die ganze Flotte. Schreib „Zufall“ oder nenne ein Feld: „setze ${shipName(ship)} A1 waagerecht“.`,
  opponentMissing: `Gegen wen? Wähle ${oneOf([...Object.values(RANK), "Freund", "zu zweit"])}, etwa „spiele Kapitän“.`,
  botsMissing: `Nenne zwei Bots (${oneOf(Object.values(RANK))}) oder schreib nur „zusehen“.`,
  paceMissing: `Wähle das Tempo: ${oneOf(typed(VOCABULARY.paces, PACES))}.`,
  unknownRule: ({ word }) =>
    `Die Regel „${word}“ gibt es nicht. Zur Wahl stehen ${allOf(typed(VOCABULARY.rules, ["classic", ...Object.values(HOUSE_RULES).flat()]))}.`,
  ruleNeedsOneValue: ({ rule }) => `Wähle genau eins: ${oneOf(typed(VOCABULARY.rules, HOUSE_RULES[rule]))}.`,
  badGameNumber: "Offene Spiele sind ab 1 nummeriert, etwa „fortsetzen 1“.",
  badInitials: "Ein Kürzel hat ein bis drei Buchstaben oder Ziffern.",
  notAnAnswer: ANSWERS,
  strayInAnswer: ({ word }) => `„${word}“ gehört dort nicht hin. ${ANSWERS}`,
  mixedAnswer: `Das ist mehr als eine Antwort. ${ANSWERS}`,
  otherSquare: ({ named, called }) => `Der Schuss ging auf ${called}, nicht auf ${named}.`,
  whichShip: ({ ships }) => `Welches Schiff wurde versenkt: ${oneOf(shipNames(ships))}?`,
  noShipSinks: ({ square }) => `Auf ${square} kann nichts sinken: Kein übriges Schiff passt zu den Treffern.`,
  sunkAlready: ({ ship }, { fleet }) =>
    fleet.indexOf(ship) === fleet.lastIndexOf(ship)
      ? `${der(ship)} ist schon versenkt.`
      : `Es gibt ${keinen(ship)} mehr: Alle sind versenkt.`,
  tooFewHits: ({ ship, square }) =>
    `${isLong(ship)}, und ${square} ergibt keine Reihe mit so vielen Treffern.`,
  shipCannotBeHit: ({ ship, square }) =>
    `${isLong(ship)} und wäre mit ${square} schon versenkt oder passt dort nicht hin.`,
  impossibleMiss: ({ square }) =>
    `${square} kann kein Wasser sein: Die übrigen Schiffe passten dann nicht zu den anderen Antworten.`,
  impossibleHit: ({ square }) =>
    `${square} kann kein bloßer Treffer sein: Kein Schiff könnte dort liegen und noch schwimmen.`,
  impossibleSinking: "Dann passten die übrigen Schiffe nicht mehr zu den anderen Antworten.",
  whichEcho:
    "Wie lautet das Echo? Nenne die Schritte bis zu deinem nächsten ungetroffenen Schiffsfeld, etwa „Wasser 3“.",
  noEchoes: "Dieses Spiel hat kein Echo, also gehört zu „Wasser“ keine Zahl.",
  echoNeedsMiss: "Nur ein Fehlschuss hat ein Echo, also gehört zu „Treffer“ und „versenkt“ keine Zahl.",
  echoNeedsFlag: "Ein Fehlschuss hat nur mit --miss echo ein Echo.",
  echoOutOfRange: ({ most }) => `Auf diesem Brett ist ein Echo eine ganze Zahl von 1 bis ${most}.`,
  noSquareAtEcho: ({ square, echo, possible }) =>
    `Das Echo kann nicht ${echo} sein: Kein offenes Feld ist so weit von ${square} entfernt. Möglich ist ${oneOf(possible.map(String))}.`,
  shipNearerThanEcho: ({ square, echo, possible }) =>
    `Das Echo kann nicht ${echo} sein: Die übrigen Schiffe passen nur, wenn eines näher an ${square} liegt. Möglich ist ${oneOf(possible.map(String))}.`,
  noShipAtEcho: ({ square, echo, possible }) =>
    `Das Echo kann nicht ${echo} sein: In diesem Abstand von ${square} passt kein Schiff. Möglich ist ${oneOf(possible.map(String))}.`,
  notAShot:
    "Schreib jeden Schuss wie E5=miss (Wasser), F6=hit (Treffer) oder G6=destroyer (Zerstörer versenkt).",
  notANewSquare: "Nenne für jeden Schuss ein neues Feld.",
  notInFleet: ({ ship }) => variants.notInFleet(ship),
  land: ({ square }) => `${square} ist Land, dorthin fällt kein Schuss.`,
  ...OPTION_FAULTS,
  badOption: ({ name, text, cause }) => `${name}=${text} wurde ignoriert. ${OPTION_FAULTS[cause]}`,
  badVariant: ({ fault }) =>
    `Brett und Flotte aus der Adresse wurden ignoriert. ${variants.variantFault(fault)}`,
  addressTooLong: ({ limit }) =>
    `Die Adresse wurde ignoriert: Ihre Optionen dürfen höchstens ${limit} Zeichen haben.`,
  badChoice: ({ name, text, choices }) => `${name}=${text} wurde ignoriert: Nimm ${oneOf(choices)}.`,
  badBots: ({ name, text }) => `${name}=${text} wurde ignoriert: Nimm zwei von ${allOf(BOT_NAMES)}.`,
  badSeed: ({ name, text }) => `${name}=${text} wurde ignoriert: Nimm eine ganze Zahl von 0 bis ${MAX_SEED}.`,
  worded: ({ text }) => text,
};
