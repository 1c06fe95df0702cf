import {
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
import {
  allOf,
  capital,
  charactersGenitive,
  columnName,
  deckCount,
  lastColumn,
  letter,
  oneOf,
  SHIP,
  shipCount,
  shipNames,
  sq,
  squareCount,
} from "./grammar";
import { labels } from "./labels";
import { variants } from "./variants";
import { usual, VOCABULARY } from "./vocabulary";

const { opponents, paces, presets, rules } = VOCABULARY;
const decksOf = (ship: Ship): string => `У ${SHIP[ship].genitive} ${deckCount(LENGTHS[ship])}`;
const ANSWERS = "Ответьте «мимо», «ранил» или «убил крейсер».";
/** Typed lines may be in Cyrillic, so only an argument is ever refused for it. */
const LATIN_ONLY = "Аргументы пишут латиницей: E5=miss. Столбцам А, Б, В, Г… соответствуют A, B, C, D…";
const HELP = "Список команд — «помощь».";

const OPTION_FAULTS: Readonly<Record<OptionFault, string>> = {
  badPreset: `Варианты: ${oneOf(PRESETS.map((preset) => `${usual(presets[preset])} (${preset})`))}.`,
  badBoard: `Поле — это столбцы на строки, например 12x10, от ${LEAST_SIDE} до ${MOST_SIDE} по каждой стороне.`,
  badFleet: `Флот — это длины кораблей, например 4,3,2, каждая от ${LENGTHS.gunboat} до ${LENGTHS.carrier}.`,
  tooManyShips: `Предел для флота — ${shipCount(MOST_SHIPS)}.`,
  badLand: "Назовите клетки: «суша В3 Г3» или «суша нет». В параметре land — латиницей: C3,D3 или none.",
};

const LANE: Readonly<Record<LaneWeapon, string>> = { torpedo: "торпеда" };

export const INPUT_REFUSALS: InputWording = {
  lineTooLong: ({ limit }) => `Команда длиннее ${charactersGenitive(limit)}.`,
  cyrillic: LATIN_ONLY,
  cyrillicVe: LATIN_ONLY,
  latinLookalike: ({ letter: typed, byShape, byPlace }) =>
    `Буква ${typed} — латинская: это может быть столбец ${byShape} или ${byPlace}. Введите русскую букву, как на поле.`,
  latinLetter: ({ letter: typed, byShape }) =>
    `Буква ${typed} — латинская. Введите русскую ${byShape}, как на поле.`,
  letterOrDigit: ({ letter: typed, digit }) =>
    `Буква ${typed} похожа на цифру ${digit}. Клетка — это сначала буква, потом число.`,
  emptyLine: "Введите команду, например «огонь В5» или «помощь».",
  negated: "В команде есть «не», поэтому ничего не сделано. Пишите только то, что нужно сделать.",
  question: "Похоже на вопрос, поэтому ничего не сделано. Если это приказ, уберите вопросительный знак.",
  unknownCommand: ({ word }) => `Команды «${word}» нет. ${HELP}`,
  misspeltCommand: ({ word, meant }) => `Команды «${word}» нет. Может быть, «${meant}»?`,
  likelyShot: ({ word, meant }) => `«${word}» здесь лишнее. Может быть, «${meant}»?`,
  strayWord: ({ word }) => `«${word}» здесь лишнее. ${HELP}`,
  misspeltWord: ({ word, meant }) => `Слово «${word}» незнакомо. Может быть, «${meant}»?`,

  squareMissing: "Назовите клетку, например В5.",
  notASquare: "Клетка — это буква и число, например В5.",
  columnMissing: ({ row }) => `Не хватает буквы столбца: например, В${row}.`,
  rowMissing: ({ column }) => `Не хватает номера строки: например, ${column}5.`,
  noSuchColumn: ({ column }, board) =>
    `Столбца ${columnName(column)} нет: столбцы идут от А до ${lastColumn(board)}.`,
  noSuchRow: ({ row }, { rows }) => `Строки ${row} нет: строки идут от 1 до ${rows}.`,
  letterO: ({ square }, { rows }) =>
    rows < 10
      ? `Строки 10 нет: строки идут от 1 до ${rows}.`
      : `Это буква О: введите ${sq(square)}0 с нулём.`,
  rangeOfShots: "Назовите каждую клетку отдельно, без «до».",

  oneCentre: "Назовите одну клетку: центр удара или поиска.",
  laneMissing: ({ weapon }) =>
    `Назовите строку или столбец: «${LANE[weapon]} строка 5 слева» или «${LANE[weapon]} столбец В сверху».`,
  whichEdge: ({ weapon, row, column }) =>
    `Укажите, откуда идёт ${LANE[weapon]}: ${[row !== undefined && `«${LANE[weapon]} строка ${row + 1} слева» или «справа»`, column !== undefined && `«${LANE[weapon]} столбец ${letter(column)} сверху» или «снизу»`].filter(Boolean).join("; ")}.`,
  arcadeOpponent:
    "Назовите бота: «аркада капитан». Для игры с другом введите «правила арсенал», затем «играть с другом».",
  echoOpponent:
    "Назовите бота: «эхо капитан». Для игры с другом введите «правила эхо», затем «играть с другом».",
  armsClash: `Не учтено arms=arsenal. ${labels.armsClash}`,

  shipMissing: (_, { fleet }) => `Назовите корабль: ${oneOf(shipNames([...new Set(fleet)]))}.`,
  wrongLength: ({ ship, length }) => `${decksOf(ship)}, а не ${length}.`,
  wrongSpan: ({ ship, from, to, span }) =>
    `${decksOf(ship)}, а от ${sq(from)} до ${sq(to)} — ${squareCount(span)}.`,
  diagonal: "Корабли ставят по горизонтали или вертикали, но не по диагонали.",
  notALine: "Эти клетки не в ряд: корабль стоит прямо и без разрывов.",
  directionMissing: ({ ship, square }) =>
    `Укажите направление: «поставить ${SHIP[ship].accusative} ${sq(square)} вправо» или «вниз».`,
  unknownDirection: ({ ship }) => `Укажите, куда направить ${SHIP[ship].accusative}: вправо или вниз.`,
  endsAndDirection: "Назовите клетку и направление или оба конца корабля.",
  offGrid: ({ ship }) => variants.offGrid(ship),
  randomShip: ({ ship }) =>
    `Случайно ставится только весь флот. Введите «случайно» или назовите клетку: «поставить ${SHIP[ship].accusative} А1 вправо».`,

  opponentMissing: `С кем играть? На выбор: ${oneOf([...OPPONENTS.map((each) => usual(opponents[each])), "друг"])}. Например, «играть с капитаном».`,
  botsMissing: `Назовите двух ботов (${BOT_NAMES.map((bot) => usual(opponents[bot])).join(", ")}) или введите просто «смотреть».`,
  paceMissing: `Выберите темп: ${oneOf(PACES.map((pace) => usual(paces[pace])))}.`,
  unknownRule: ({ word }) =>
    `Правила «${word}» нет. На выбор: ${oneOf(["classic" as const, ...Object.values(HOUSE_RULES).flat()].map((each) => usual(rules[each])))}.`,
  ruleNeedsOneValue: ({ rule }) =>
    `Для правила «${usual(rules[rule])}» выберите что-то одно: ${oneOf(HOUSE_RULES[rule].map((each) => usual(rules[each])))}.`,
  badGameNumber: "Недоигранные партии нумеруются с единицы: «продолжить 1».",
  badInitials: "Инициалы — от одной до трёх букв или цифр.",

  notAnAnswer: ANSWERS,
  strayInAnswer: ({ word }) => `«${word}» здесь лишнее. ${ANSWERS}`,
  mixedAnswer: `Здесь несколько ответов сразу. ${ANSWERS}`,
  otherSquare: ({ named, called }) => `Выстрел был по ${sq(called)}, а не по ${sq(named)}.`,
  whichShip: ({ ships }) => `Какой корабль убит: ${oneOf(shipNames(ships))}?`,
  noShipSinks: ({ square }) =>
    `На ${sq(square)} не может быть «убил»: под эти попадания не подходит ни один корабль на плаву.`,
  sunkAlready: ({ ship }) => `${capital(SHIP[ship].genitivePlural)} на плаву уже нет.`,
  tooFewHits: ({ ship, square }) =>
    `${decksOf(ship)}, а вместе с ${sq(square)} столько попаданий в ряд не выходит.`,
  shipCannotBeHit: ({ ship, square }) =>
    `${decksOf(ship)}: такой корабль не может стоять на ${sq(square)} и остаться на плаву.`,
  impossibleMiss: ({ square }) =>
    `На ${sq(square)} не может быть «мимо»: кораблям негде будет встать при прежних ответах.`,
  impossibleHit: ({ square }) =>
    `На ${sq(square)} не может быть «ранил»: ни один корабль там не остался бы на плаву.`,
  impossibleSinking: "После такого «убил» остальным кораблям негде встать при прежних ответах.",
  whichEcho: "Какое эхо? Назовите число шагов до ближайшей целой палубы, например «мимо 3».",
  noEchoes: "В этой игре нет эха, поэтому после «мимо» число не нужно.",
  echoNeedsMiss: "Эхо бывает только у промаха: после «ранил» и «убил» число не нужно.",
  echoNeedsFlag: "Эхо у промаха бывает только с --miss echo.",
  echoOutOfRange: ({ most }) => `На этом поле эхо — целое число от 1 до ${most}.`,
  noSquareAtEcho: ({ square, echo, possible }) =>
    `Эхо не может быть ${echo}: на таком расстоянии от ${square} нет открытых клеток. Возможно: ${oneOf(possible.map(String))}.`,
  shipNearerThanEcho: ({ square, echo, possible }) =>
    `Эхо не может быть ${echo}: корабли помещаются, только если один из них ближе к ${square}. Возможно: ${oneOf(possible.map(String))}.`,
  noShipAtEcho: ({ square, echo, possible }) =>
    `Эхо не может быть ${echo}: на таком расстоянии от ${square} не помещается ни один корабль. Возможно: ${oneOf(possible.map(String))}.`,
  notAShot: "Пишите выстрелы латиницей: E5=miss (мимо), F6=hit (ранил) или G6=destroyer (убил эсминец).",
  notANewSquare: "Для каждого выстрела назовите одну новую клетку.",
  notInFleet: ({ ship }) => variants.notInFleet(ship),
  land: ({ square }) => `${sq(square)} — суша, туда не стреляют.`,

  ...OPTION_FAULTS,
  badOption: ({ name, text, cause }) => `Не учтено ${name}=${text}. ${OPTION_FAULTS[cause]}`,
  badVariant: ({ fault }) => `Поле и флот из адреса не учтены. ${variants.variantFault(fault)}`,

  addressTooLong: ({ limit }) => `Параметры адреса не учтены: они длиннее ${charactersGenitive(limit)}.`,
  badChoice: ({ name, text, choices }) => `Не учтено ${name}=${text}: укажите ${oneOf(choices)}.`,
  badBots: ({ name, text }) => `Не учтено ${name}=${text}: укажите двух из ${allOf(BOT_NAMES)}.`,
  badSeed: ({ name, text }) => `Не учтено ${name}=${text}: укажите целое число от 0 до ${MAX_SEED}.`,
  worded: ({ text }) => text,
};
