import type * as english from "../en/dialogs";

const day = new Intl.DateTimeFormat("ru", { day: "numeric", month: "short" });

export const dialogs: typeof english.dialogs = {
  menu: {
    fullScreen: "Во весь экран",
    leaveFullScreen: "Выйти из полного экрана",
    fullScreenRefused: "Браузер не открыл полный экран. Попробуйте мышью или клавишей.",
    leave: "На главный экран",
  },
  abandon: {
    title: "Бросить партию?",
    why: (opponents, round) =>
      `Не доиграна партия: ${opponents}, раунд ${round}. Можно ввести «да», «нет» или «обе».`,
    yes: "Бросить",
    no: "Оставить",
    both: "Играть обе",
  },
  resign: {
    title: "Сдаться?",
    cost: "Партия закончится вашим поражением.",
    who: "Кто сдаётся? Победа достанется сопернику.",
    playOn: "Играть дальше",
    confirm: "Сдаться",
    confirmFor: (name) => `Сдаётся ${name}`,
  },
  watch: { title: "Бой двух ботов", seats: ["Первый бот", "Второй бот"], start: "Начать" },
  records: {
    highScores: "Рекорды",
    highScoresIn: (variant) => `Рекорды: ${variant}`,
    customHasNoScores: "Свои варианты в рекорды не идут.",
    noHighScores: "Рекордов пока нет. Первый может стать вашим.",
    highScoreHeads: ["Место", "Имя", "Противник", "Очки"],
    results: "Итоги",
    resultHeads: ["Противник", "Поб.", "Пор.", "Ничьи", "Мин. выстр."],
    lastGames: "Последние партии",
    versus: (first, second) => `${first} — ${second}`,
    pastGame: (at, name, result) => `${day.format(at)} · ${name} · ${result}`,
    aim: "Ваш расчёт",
    aimNote: (latest) =>
      `Слева старые партии; в последней — ${latest}. При 100% каждый выстрел идёт в лучшую клетку.`,
    withHints: "С советами.",
    erase: "Стереть рекорды",
    eraseWarning: "Стереть все рекорды, итоги и прошлые партии? Вернуть их будет нельзя.",
    eraseYes: "Стереть",
    eraseNo: "Оставить",
  },
  settings: {
    pace: "Темп",
    sound: "Звук",
    on: "Вкл.",
    off: "Выкл.",
    volume: "Эффекты",
    music: "Музыка",
    vibration: "Вибрация",
    motion: "Анимация",
    system: "Авто",
    full: "Полная",
    reduced: "Меньше",
    names: "Имена для следующей игры вдвоём",
    nameOf: (player) => `Имя игрока ${player}`,
    memory: "Память Адмирала",
    erase: "Стереть",
  },
  backup: {
    title: "Ваши данные",
    about:
      "Экспорт сохраняет партии, рекорды и настройки в один файл. Импорт добавляет файл к тому, что уже есть.",
    export: "Экспорт",
    import: "Импорт",
    fate: {
      added: "Добавлено",
      leftOut: "Не добавлено, так как здесь есть своё или нет места",
      displaced: "Вытеснено данными из файла",
    },
    nothingNew: "В этом файле нет ничего нового.",
    fault: {
      unsaved: "Импорт выполнен, но сохранить в этом браузере удалось не всё.",
      notBackup: "Этот файл создан не экспортом. Ничего не изменилось.",
      damaged: "Файл повреждён или обрезан. Ничего не изменилось.",
      newer: "Файл создан в более новой версии игры. Ничего не изменилось.",
      oversized: "Файл слишком велик: предел — 6 000 000 символов. Ничего не изменилось.",
    },
  },
};
