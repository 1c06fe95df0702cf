import type { DocumentKind, StorageFault } from "../../game";
import type * as english from "../en/notices";
import { screens } from "./screens";

export const STORAGE: Readonly<Record<StorageFault, string>> = {
  full: "заполнено",
  blocked: "заблокировано",
};

const OBJECTS: Readonly<Record<DocumentKind, string>> = {
  game: "сохранённую партию",
  settings: "настройки",
  memory: "память Адмирала",
  records: "рекорды",
  campaign: "кампанию",
  medals: "медали",
  hunt: "партию советника",
  puzzles: "головоломки",
};

const CAUSES = {
  damaged: "данные повреждены",
  oversized: "данных слишком много",
};

const EXPORT = " Чтобы ничего не потерять, нажмите «Экспорт» в настройках.";

const unsaved =
  (what: string, advice: string) =>
  (cause: StorageFault): string =>
    `Не удаётся сохранить ${what}: хранилище браузера ${STORAGE[cause]}.${advice}`;

export const notices: typeof english.notices = {
  unsaved: {
    game: unsaved("партию", " Играть можно, но при обновлении страницы она пропадёт."),
    settings: unsaved(OBJECTS.settings, " Они действуют до обновления страницы."),
    records: unsaved(OBJECTS.records, EXPORT),
    campaign: unsaved(OBJECTS.campaign, EXPORT),
    medals: unsaved(OBJECTS.medals, EXPORT),
    puzzles: unsaved(OBJECTS.puzzles, EXPORT),
    hunt: unsaved(OBJECTS.hunt, " При обновлении страницы ответы пропадут."),
    memory: unsaved(OBJECTS.memory, ""),
  },
  notice: {
    setAside: (what, cause) =>
      `Не удалось открыть ${OBJECTS[what]}: ${CAUSES[cause]}. Они отложены без изменений.`,
    botFailed: (bot) =>
      `${screens.bot[bot]} не нашёл допустимого хода, и за него решил случай. Игра продолжается.`,
    badVariant: (fault) => `${fault} Взяты классические поле и флот.`,
    oddsFailed: "Не удалось посчитать шансы. С партией всё в порядке.",
    matchFailed: "Произошёл сбой, и партия остановлена. Она сохранена до последнего хода.",
    memoryErased: "Память Адмирала стёрта. Чтобы вернуть её, нажмите или введите «отменить».",
    outOfDate:
      "Эта вкладка устарела: здесь сохранила данные более новая версия игры. Они целы, но эта вкладка не может ни показать, ни дополнить их. Закройте все вкладки игры и откройте её снова.",
    restored: "Отложенные данные удалось прочитать, и они возвращены.",
    mayBeErased:
      "Браузер может стереть ваши успехи; Safari делает это после недели перерыва. Сохраните копию экспортом или установите игру и импортируйте её там: в меню Поделиться выберите добавление на экран Домой, или установку в меню браузера.",
    otherTab: "Партия продолжилась в другой вкладке. «Продолжить» вернёт её сюда.",
  },
};
