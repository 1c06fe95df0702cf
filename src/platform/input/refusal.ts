import type {
  Attempt,
  EchoRefusal,
  LaneWeapon,
  Rule,
  Ship,
  Square,
  Variant,
  VariantRefusal,
} from "../../engine";

type None = unknown;

/** Why the words for a variant, or for a part of one, can't be read. */
export type OptionFault = "badPreset" | "badBoard" | "badFleet" | "tooManyShips" | "badLand";

/** Each reason why text can't be read, with what its wording needs. */
interface Details {
  lineTooLong: { limit: number };
  cyrillic: None;
  cyrillicVe: None;
  latinLookalike: { letter: string; byShape: string; byPlace: string };
  latinLetter: { letter: string; byShape: string };
  letterOrDigit: { letter: string; digit: string };
  /** From a mode, which has words of its own. */
  worded: { text: string };
  emptyLine: None;
  negated: None;
  question: None;
  unknownCommand: { word: string };
  misspeltCommand: { word: string; meant: string };
  likelyShot: { word: string; meant: string };
  strayWord: { word: string };
  misspeltWord: { word: string; meant: string };
  squareMissing: None;
  notASquare: None;
  columnMissing: { row: number };
  rowMissing: { column: string };
  noSuchColumn: { column: string };
  noSuchRow: { row: string };
  letterO: { square: Square };
  rangeOfShots: None;
  oneCentre: None;
  laneMissing: { weapon: LaneWeapon };
  whichEdge: { weapon: LaneWeapon; row?: number; column?: number };
  arcadeOpponent: None;
  echoOpponent: None;
  armsClash: None;
  shipMissing: None;
  wrongLength: { ship: Ship; length: number };
  wrongSpan: { ship: Ship; from: Square; to: Square; span: number };
  diagonal: None;
  notALine: None;
  directionMissing: { ship: Ship; square: Square };
  unknownDirection: { ship: Ship };
  endsAndDirection: None;
  offGrid: { ship: Ship };
  randomShip: { ship: Ship };
  opponentMissing: None;
  botsMissing: None;
  paceMissing: None;
  unknownRule: { word: string };
  ruleNeedsOneValue: { rule: Rule };
  badGameNumber: None;
  badInitials: None;
  notAnAnswer: None;
  strayInAnswer: { word: string };
  mixedAnswer: None;
  otherSquare: { named: Square; called: Square };
  whichShip: { ships: readonly Ship[] };
  noShipSinks: { square: Square };
  sunkAlready: { ship: Ship };
  tooFewHits: { ship: Ship; square: Square };
  shipCannotBeHit: { ship: Ship; square: Square };
  impossibleMiss: { square: Square };
  impossibleHit: { square: Square };
  impossibleSinking: None;
  whichEcho: None;
  noEchoes: None;
  echoNeedsMiss: None;
  echoNeedsFlag: None;
  echoOutOfRange: { most: number };
  noSquareAtEcho: Omit<EchoRefusal, "reason">;
  shipNearerThanEcho: Omit<EchoRefusal, "reason">;
  noShipAtEcho: Omit<EchoRefusal, "reason">;
  notAShot: None;
  notANewSquare: None;
  notInFleet: { ship: Ship };
  land: { square: Square };
  badPreset: None;
  badBoard: None;
  badFleet: None;
  tooManyShips: None;
  badLand: None;
  badOption: { name: string; text: string; cause: OptionFault };
  badVariant: { fault: VariantRefusal };
  addressTooLong: { limit: number };
  badChoice: { name: string; text: string; choices: readonly string[] };
  badBots: { name: string; text: string };
  badSeed: { name: string; text: string };
}

export type InputReason = keyof Details;

export type InputRefusal<Reason extends InputReason = InputReason> = {
  [Each in Reason]: Readonly<{ reason: Each } & Details[Each]>;
}[Reason];

/** A language's sentence for every refusal. */
export type InputWording = {
  readonly [Reason in InputReason]: string | ((refusal: InputRefusal<Reason>, variant: Variant) => string);
};

export type Reading<T> = Attempt<T, InputRefusal>;

export type OptionReading<T> = Attempt<T, InputRefusal<OptionFault>>;
