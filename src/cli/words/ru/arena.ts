import { number, oneOf } from "../../../platform/words/ru/grammar";
import type * as english from "../en/arena";

const hundredths = new Intl.NumberFormat("ru", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const share = new Intl.NumberFormat("ru", { style: "percent", minimumFractionDigits: 1 });

export const arena: typeof english.arena = {
  hundredths: (value) => hundredths.format(value),
  share: (value) => share.format(value),
  progress: (done, total) => `Сыграно партий: ${number(done)} из ${number(total)}`,
  heading: (games, seed) =>
    `Партий у каждого бота: ${number(games)}. Зерно: ${seed}. Побеждает тот, у кого меньше выстрелов; ± — стандартная ошибка.`,
  column: {
    bot: "Бот",
    meanShots: "Выстрелов в среднем",
    winRate: "Доля побед",
    faults: "Сбои",
    pair: "На тех же флотах",
    difference: "Разница",
    wins: "Победы",
    draws: "Ничьи",
    losses: "Поражения",
    shots: "Выстрелы",
  },
  worstGames: "Худшие партии. Ссылки открываются, пока запущена команда «battleship».",
  worst: (name, shots, seed) => `${name} (выстрелов: ${shots}, зерно ${seed})`,
  faults: (name) => `Сбои бота ${name}:`,
  faultedGame: (seed, cause) => `Зерно ${seed}: ${cause}`,
  moreFaults: (count) => `И ещё ${number(count)}; полный список выводит --json.`,
  withdrawn: "Бот завис в каждой из первых партий, поэтому остальные не сыграны.",
  faultAdvice:
    "Сбой засчитывается как выстрел в каждую клетку. Чтобы повторить одну партию, укажите --games 1 и её --seed.",
  watchFault: (name, seed, cause) =>
    `Сбой бота ${name}, зерно ${seed}: ${cause} Дальше за него играет случай.`,
  outputCut: "Остальной вывод этого бота пропущен.",
  fault: {
    threw: (error) => `Бот выбросил исключение ${error}.`,
    hung: (seconds) => `Бот завис: нет ответа за ${number(seconds)} с.`,
    flush: "Сбрасывает ли он буфер вывода после каждой строки? В Python для этого есть print(…, flush=True).",
    killed: (signal) => `Бот завершён сигналом ${signal}.`,
    outOfMemory: (megabytes) => `Бот занял больше ${number(megabytes)} МБ памяти.`,
    exited: (code) => `Бот завершился с кодом ${code}.`,
    noAim: "В экспорте по умолчанию нет функции aim.",
    notPlayed: "Партия не сыграна: бот завис в каждой из первых партий.",
    notASquare: (value) => `Бот назвал ${value}, а нужна клетка латиницей, например "C5".`,
    notAShot: (value) =>
      `Бот вывел "${value}", а нужен выстрел латиницей, например "Fire C5". Заметки выводите в поток ошибок.`,
    offBoard: (square) => `Бот назвал клетку ${square} за пределами поля.`,
    land: (square) => `Бот назвал клетку ${square}, а это суша.`,
    repeated: (square) => `Бот назвал клетку ${square} второй раз.`,
    badFleet: (reason) => `Бот расставил флот не по правилам. ${reason}`,
  },
  error: {
    noSuchBot: (given, bots) => `«${given}» — не файл и не один из наших ботов: ${oneOf(bots)}.`,
    notLoaded: (path, cause) => `не удалось загрузить «${path}». ${cause}`,
    notAModule: (path, example) =>
      `«${path}» — не модуль JavaScript. Бота на другом языке запускайте так: arena --command "${example}"`,
    notStarted: (line, cause) => `не удалось запустить «${line}». ${cause}`,
    noBots: "назовите хотя бы одного бота или укажите --command",
    command: (most) => `Укажите команду, которая запускает бота, не длиннее ${most} символов.`,
    tooManyBots: (most) => `назовите не больше ${most} ботов`,
    count: (most) => `Укажите целое число от 1 до ${most}.`,
    seconds: (most) => `Укажите число больше 0 и не больше ${most}.`,
  },
  help: {
    arena: "сравнить ботов, ваших или наших, на одних и тех же флотах",
    bots: "cadet, lieutenant, captain, admiral или путь к модулю",
    games: "по скольким флотам стреляет каждый бот",
    cores: "сколько ядер занять; если не указано, то все",
    command: "команда, запускающая бота на любом языке; можно повторять",
    timeout: "сколько ваш бот может думать над ходом",
    memory: "сколько памяти может занять ваш бот; для команды проверяется только в Linux",
    json: "вывести результаты в JSON",
  },
};
