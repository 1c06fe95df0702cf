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
import type { InputWording, OptionFault } from "../../input/refusal";
import { BOT_NAMES, OPPONENTS } from "../../opponents";
import { PACES } from "../../settings/settings";
import { allOf, lastColumn, oneOf, plural, SHIP, shipNames } from "./grammar";
import { labels } from "./labels";
import { variants } from "./variants";

const squaresLong = (ship: Ship): string =>
  `${LENGTHS[ship]} ${plural(LENGTHS[ship], "square", "squares")} long`;

const OPTION_FAULTS: Readonly<Record<OptionFault, string>> = {
  badPreset: `The variant is ${oneOf(PRESETS)}.`,
  badBoard: `A board is columns by rows, like 12x10, with each from ${LEAST_SIDE} to ${MOST_SIDE}.`,
  badFleet: `A fleet is its ships' lengths, like 4,3,2, with each from ${LENGTHS.gunboat} to ${LENGTHS.carrier}.`,
  tooManyShips: `A fleet has at most ${MOST_SHIPS} ships.`,
  badLand: 'Name each square of land, like C3,D3, or say "none".',
};

const LANE: Readonly<Record<LaneWeapon, string>> = { torpedo: "torpedo" };

export const INPUT_REFUSALS: InputWording = {
  lineTooLong: ({ limit }) => `That line is too long: the limit is ${limit} characters.`,
  cyrillic: (_, board) => `That letter is Cyrillic. Type a Latin letter from A to ${lastColumn(board)}.`,
  cyrillicVe: (_, board) =>
    `That letter is Cyrillic and could mean B or C. Type a Latin letter from A to ${lastColumn(board)}.`,
  latinLookalike: ({ letter, byShape, byPlace }) =>
    `That ${letter} is a Latin letter and could mean column ${byShape} or ${byPlace}. Type the board's own letter.`,
  latinLetter: ({ letter, byShape }) => `That ${letter} is a Latin letter. Type the board's own ${byShape}.`,
  letterOrDigit: ({ letter, digit }) =>
    `The letter ${letter} and the digit ${digit} look alike. A square is a letter and then a number.`,
  emptyLine: 'Type a command, like "fire C5", or "help".',
  negated: 'That line has a "not" in it, so nothing is fired or changed. Type only what you want done.',
  question: "That reads as a question, so nothing is changed. If you mean it, leave out the question mark.",
  unknownCommand: ({ word }) => `Unknown command "${word}". Type "help" to see the commands.`,
  misspeltCommand: ({ word, meant }) => `Unknown command "${word}". Did you mean "${meant}"?`,
  likelyShot: ({ word, meant }) => `"${word}" doesn't belong there. Did you mean "${meant}"?`,
  strayWord: ({ word }) => `"${word}" doesn't belong there. Type "help" to see the commands.`,
  misspeltWord: ({ word, meant }) => `There is no "${word}". Did you mean "${meant}"?`,

  squareMissing: "The square is missing: name one, like C5.",
  notASquare: "A square is a letter and a number, like C5.",
  columnMissing: ({ row }) => `The column is missing: try C${row}.`,
  rowMissing: ({ column }) => `The row is missing: try ${column}5.`,
  noSuchColumn: ({ column }, board) =>
    `There is no column ${column}: columns run from A to ${lastColumn(board)}.`,
  noSuchRow: ({ row }, { rows }) => `There is no row ${row}: rows run from 1 to ${rows}.`,
  letterO: ({ square }, { rows }) =>
    rows < 10
      ? `There is no row 10: rows run from 1 to ${rows}.`
      : `That is the letter O: type ${square}0 with a zero.`,
  rangeOfShots: 'Name each square to fire at, with no "to" between them.',

  oneCentre: "Name just one square, for the weapon to be centred on.",
  laneMissing: ({ weapon }) =>
    `Name a row or column: "${LANE[weapon]} row 5 from left", or "${LANE[weapon]} column C from top".`,
  whichEdge: ({ weapon, row, column }) =>
    `Say which edge the ${LANE[weapon]} comes from: ${[row !== undefined && `"${LANE[weapon]} row ${row + 1} from left" or "from right"`, column !== undefined && `"${LANE[weapon]} column ${COLUMNS[column]} from top" or "from bottom"`].filter(Boolean).join("; ")}.`,
  arcadeOpponent:
    'Name a bot, as in "arcade captain". For a friend, type "rules arsenal" and then "play friend".',
  echoOpponent:
    'Name a bot, as in "play echo captain". For a friend, type "rules echo" and then "play friend".',
  armsClash: `Ignored arms=arsenal. ${labels.armsClash}`,

  shipMissing: (_, { fleet }) => `Name the ship: ${oneOf(shipNames([...new Set(fleet)]))}.`,
  wrongLength: ({ ship, length }) => `The ${SHIP[ship]} is ${squaresLong(ship)}, not ${length}.`,
  wrongSpan: ({ ship, from, to, span }) =>
    `The ${SHIP[ship]} is ${squaresLong(ship)}, and ${from} to ${to} is ${span}.`,
  diagonal: "Ships lie across or down, never on a diagonal.",
  notALine: "Those squares are not a line: a ship lies across or down, with no gaps.",
  directionMissing: ({ ship, square }) =>
    `The direction is missing: try "place ${ship} ${square} across", or "down".`,
  unknownDirection: ({ ship }) => `Say which way the ${SHIP[ship]} lies: across or down.`,
  endsAndDirection: "Give a square and a direction, or the ship's two ends.",
  offGrid: ({ ship }) => variants.offGrid(ship),
  randomShip: ({ ship }) =>
    `Only the whole fleet can be placed at random. Type "random", or give a square: "place ${ship} A1 across".`,

  opponentMissing: `Play whom? Choose ${oneOf([...OPPONENTS, "friend"])}, as in "play captain".`,
  botsMissing: `Name two bots from ${allOf(BOT_NAMES)}, or just type "watch".`,
  paceMissing: `The pace is ${oneOf(PACES)}.`,
  unknownRule: ({ word }) =>
    `There is no rule "${word}". Choose from ${allOf(["classic", ...Object.values(HOUSE_RULES).flat()])}.`,
  ruleNeedsOneValue: ({ rule }) => `Choose just one for "${rule}": ${oneOf(HOUSE_RULES[rule])}.`,
  badGameNumber: 'Unfinished games are numbered from 1, as in "resume 1".',
  badInitials: "Initials are one to three letters or digits.",

  notAnAnswer: 'Answer "miss", "hit" or "sunk cruiser".',
  strayInAnswer: ({ word }) => `"${word}" doesn't belong there. Answer "miss", "hit" or "sunk cruiser".`,
  mixedAnswer: 'That is more than one answer. Answer "miss", "hit" or "sunk cruiser".',
  otherSquare: ({ named, called }) => `The shot was at ${called}, not ${named}.`,
  whichShip: ({ ships }) => `Which ship was sunk: ${oneOf(shipNames(ships))}?`,
  noShipSinks: ({ square }) => `${square} can't be a sinking: no ship afloat would fit the hits so far.`,
  sunkAlready: ({ ship }, { fleet }) =>
    `${fleet.indexOf(ship) === fleet.lastIndexOf(ship) ? "The" : "Every"} ${SHIP[ship]} has been sunk already.`,
  tooFewHits: ({ ship, square }) =>
    `The ${SHIP[ship]} is ${squaresLong(ship)}, and ${square} does not complete a line of that many hits.`,
  shipCannotBeHit: ({ ship, square }) =>
    `The ${SHIP[ship]} is ${squaresLong(ship)}, and could not lie on ${square} and still be afloat.`,
  impossibleMiss: ({ square }) =>
    `${square} can't be a miss: the ships afloat would have no way to fit the other answers.`,
  impossibleHit: ({ square }) =>
    `${square} can't be a plain hit: no ship could lie there and still be afloat.`,
  impossibleSinking: "That sinking would leave the other ships no way to fit the other answers.",
  whichEcho: 'What is the echo? Say how many steps away your nearest unhit ship square is, such as "miss 3".',
  noEchoes: "This game has no echoes, so a miss takes no number.",
  echoNeedsMiss: "Only a miss has an echo, so a hit or a sinking takes no number.",
  echoNeedsFlag: "A miss has an echo only with --miss echo.",
  echoOutOfRange: ({ most }) => `On this board an echo is a whole number from 1 to ${most}.`,
  noSquareAtEcho: ({ square, echo, possible }) =>
    `The echo can't be ${echo}: no open square is that far from ${square}. It could be ${oneOf(possible.map(String))}.`,
  shipNearerThanEcho: ({ square, echo, possible }) =>
    `The echo can't be ${echo}: the ships afloat don't fit unless one is nearer to ${square}. It could be ${oneOf(possible.map(String))}.`,
  noShipAtEcho: ({ square, echo, possible }) =>
    `The echo can't be ${echo}: no ship afloat fits at that distance from ${square}. It could be ${oneOf(possible.map(String))}.`,
  notAShot: "Write each shot like E5=miss, F6=hit or G6=destroyer.",
  notANewSquare: "Name one new square for each shot.",
  notInFleet: ({ ship }) => variants.notInFleet(ship),
  land: ({ square }) => `${square} is land, so no shot can fall there.`,

  ...OPTION_FAULTS,
  badOption: ({ name, text, cause }) => `Ignored ${name}=${text}. ${OPTION_FAULTS[cause]}`,
  badVariant: ({ fault }) => `Ignored the address's board and fleet. ${variants.variantFault(fault)}`,

  addressTooLong: ({ limit }) => `The address was ignored: its options are limited to ${limit} characters.`,
  badChoice: ({ name, text, choices }) => `Ignored ${name}=${text}: use ${oneOf(choices)}.`,
  badBots: ({ name, text }) => `Ignored ${name}=${text}: use two of ${allOf(BOT_NAMES)}.`,
  badSeed: ({ name, text }) => `Ignored ${name}=${text}: use a whole number from 0 to ${MAX_SEED}.`,
  worded: ({ text }) => text,
};
