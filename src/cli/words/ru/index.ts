import { MAX_SEED, PRESETS } from "../../../engine";
import {
  allOf,
  allSquares,
  lastColumn,
  number,
  oneOf,
  percent,
  SHIP,
  shotCount,
  sq,
  withLengths,
} from "../../../platform/words/ru/grammar";
import type * as english from "../en";
import { arena } from "./arena";
import { solver } from "./solver";

const roughly = new Intl.NumberFormat("ru", { maximumSignificantDigits: 2 }).format;

export const terminal: typeof english.terminal = {
  arena,
  solver,
  interrupted: "Прервано до получения результата.",
  assist: {
    help: (rules) => {
      const ship = SHIP[rules.fleet[0] ?? "cruiser"].accusative;
      return [
        `Спрячьте такой флот: ${allOf(withLengths(rules.fleet))}.`,
        `Поле — от А1 до ${lastColumn(rules)}${rules.rows}${rules.land.length > 0 ? `, суша на ${allSquares(rules.land)}` : ""}.${rules.spacing === "apart" ? " Корабли не соприкасаются." : ""}`,
        `Отвечайте на выстрелы: «мимо», «ранил${rules.reveal === "hit" ? ` ${ship}` : ""}» или «убил ${ship}».`,
        ...(rules.miss === "echo"
          ? [
              "К промаху добавляйте эхо, например «мимо 3»: число шагов по горизонтали и вертикали до ближайшей целой палубы.",
            ]
          : []),
        "«Отменить» берёт ответ назад, «поле» рисует выстрелы, «корабли» перечисляет тех, кто на плаву.",
        "«Заново» начинает сначала, «выход» завершает игру.",
      ].join("\n");
    },
    over: "Партия окончена.",
    notOver: "Партия не окончена. Чтобы бросить её и стереть память о себе, введите «заново».",
    fire: (square) => `Огонь ${sq(square)}`,
    sunk: (shots) =>
      `Флот потоплен за ${shotCount(shots)}. Введите «ещё раз» или, чтобы вас забыли, «заново».`,
  },
  play: {
    handOver: "Нажмите Enter, чтобы продолжить.",
    peeking: "Нажмите Enter, чтобы скрыть флот.",
    over: "Введите «разбор», «реванш» или «выход».",
    sameFleet: "«Тот же флот» начнёт реванш с прежней расстановкой.",
    abandon: "Бросить партию? Введите «да» или «нет».",
    opponent: (name) => `Ваш противник — ${name}.`,
    houseRules: (house) => `Правила: ${house.join(", ")}.`,
  },
  patrol: {
    command: "выйти в патруль в терминале",
    grade: (last) => `уровень, от 1 до ${last} (по умолчанию: 1)`,
    date: "патруль этого дня, например 2027-01-05",
    elsewhere: "Чтобы выйти в патруль, завершите игру и запустите «battleship patrol --lang ru».",
    notHere: "В патруле такой команды нет.",
  },
  mission: {
    enemy: (name, rank, fleet) => `Противник: ${name} (${rank}). Флот: ${allOf(withLengths(fleet))}.`,
    goal: (goal) => `Цель: ${goal}`,
    star: (star) => `Звезда: ${star}`,
    progress: (task, progress) => `${task} (${progress})`,
    won: "«Дальше» — следующая миссия, «ещё раз» — добрать звёзды, «выход» — уйти.",
    lost: "«Ещё раз» — новая попытка с тем же флотом, «выход» — уйти.",
    finale: "Адмирал разбит, кампания выиграна.",
    choose: "Введите «миссия» и номер.",
  },
  odds: {
    heading: (fleets) => `Подходящих расстановок: ${number(fleets)}. Шанс попадания в процентах:`,
    sampledHeading: (fleets) =>
      `Подходящих расстановок: около ${roughly(fleets)}. Шанс попадания в процентах, по выборке:`,
    likeliest: (square, chance, exact) => `Лучшая клетка: ${sq(square)}, ${percent(chance, exact)}.`,
    noneFound: "Подходящей расстановки найти не удалось.",
    noFleet: "К этим выстрелам не подходит ни одна расстановка.",
  },
  serve: {
    portInUse: (port) => `Порт ${port} занят. Выберите другой через --port.`,
    portForbidden: (port) => `Нет прав на порт ${port}. Выберите другой через --port.`,
    failed: (host, message) => `Не удаётся запустить сервер на ${host}: ${message}`,
    address: (url) => `Морской бой открыт по адресу ${url}`,
    stop: "Ctrl-C остановит сервер.",
  },
  error: {
    failed: (message) => `ошибка: ${message}`,
    encoding: "не удаётся прочитать кодировку сценария. Сохраните его в UTF-8.",
    output: (message) => `не удаётся записать вывод (${message})`,
    port: "Укажите число от 0 до 65535.",
    seed: `Укажите целое число от 0 до ${MAX_SEED}.`,
    shot: (text, reason) => `ошибка: выстрел «${text}» не подходит. ${reason}`,
    range: (last) => `Укажите число от 1 до ${last}.`,
    bots: "ошибка: назовите двух ботов или ни одного",
    unknownCommand: (word) => `ошибка: команды «${word}» нет; см. --help`,
  },
  help: {
    program: "Классический морской бой. Без команды запускает сервер для игры в браузере.",
    port: "порт сервера; 0 — любой свободный",
    host: "адрес сервера",
    seed: "зафиксировать все случайности",
    variant: oneOf(PRESETS),
    board: "столбцы на строки, например 12x10",
    fleet: "длины кораблей, например 4,3,2",
    land: "клетки суши латиницей, например C3,D3, или none",
    prior: "где Адмирал сначала ждёт корабли: там, где их прячут люди, или везде одинаково",
    pace: "сколько длится выстрел",
    play: "играть в терминале",
    mission: "миссия кампании со своими правилами и противником",
    vs: "бот или два игрока",
    watch: "смотреть бой двух ботов в терминале",
    bots: "два бота (имя или путь к модулю) или ни одного",
    assist: "бот стреляет по флоту, который знаете только вы",
    bot: "кто стреляет",
    odds: "шансы в позиции",
    shots: "по порядку и латиницей, например E5=miss F6=hit G6=destroyer C5=hit:cruiser; с эхом — C5=miss:3",
    json: "вывести числа в JSON",
    lang: "язык сообщений и команд",
    help: "показать справку по команде",
    version: "показать номер версии",
  },
  usage: {
    headings: { usage: "Запуск:", arguments: "Аргументы:", options: "Параметры:", commands: "Команды:" },
    choices: "на выбор",
    default: "по умолчанию",
    unknownOption: (flag) => `неизвестный параметр «${flag}»`,
    didYouMean: (flags) => `(Может быть, ${flags}?)`,
    valueMissing: (flag) => `параметру «${flag}» нужно значение`,
    badValue: (flag, value) => `значение «${value}» не подходит параметру «${flag}».`,
    badArgument: (name, value) => `значение «${value}» не подходит аргументу «${name}».`,
    allowed: (choices) => `Допустимо: ${choices}.`,
    conflict: (flag, other) => `параметр «${flag}» несовместим с «${other}»`,
    tooMany: (command) => `слишком много аргументов для «${command}».`,
  },
};
