import type { Ship } from "../../../../engine";
import { hitCount, SHIP } from "../../../../platform/words/ru/grammar";

export const atSea = {
  hull: "Прочность",
  score: "Очки",
  multiplier: (times: number): string => `Множитель ${times}`,
  times: "Множитель",
  refits: "Улучшения",
  emptySlot: "Свободное место",
  jammed: "Помехи",
  route: (sea: number, seas: number): string => `Море ${sea} из ${seas}`,
  sea: (sea: number): string => `Море ${sea}`,
  par: (misses: number, par: number): string => `Промахи ${misses} · норма ${par}`,
  parBonus: "Если промахов меньше нормы, будет премия.",
  missCost: (hull: number): string => `Промах отнимет ${hull}`,
  plotCost: (hull: number): string => `Неверная засечка отнимет ${hull}`,
  dock: "Перетащите: засечка — это ставка",
  striped: "Под полосами может быть только тихий корабль.",
  plot: "Засечка",
  plotFor: (points: string): string => `Засечка +${points}`,
  plotShip: (ship: Ship): string => `Засечка: ${SHIP[ship]}`,
  sunk: (ship: Ship): string => `${SHIP[ship]}: на дне`,
  usesLeft: (uses: number): string => `осталось ${uses}`,
  ifRight: (points: string, rise: number): string =>
    `Если верно: +${points}, множитель ${rise ? `+${rise}` : "прежний"}.`,
  ifWrong: (hull: number, fallsTo: number | undefined): string =>
    `Если нет: −${hull} прочности${fallsTo ? `, множитель ×${fallsTo}` : ""}.`,
  plotWasRight: "Засечка верна: корабль потоплен.",
  plotWasWrong: "Засечка неверна.",
  weaponHits: (hits: number, sunk: number): string =>
    `${hitCount(hits)}${sunk ? `, потоплено: ${sunk}` : ""}.`,
  ifWrongIsFree: "Если нет: без потерь.",
  carry: {
    mouse: "Положите его туда, где он, по-вашему, стоит; R или правая кнопка поворачивает.",
    touch: "Коснитесь поля там, где он, по-вашему, стоит.",
    pad: "LB или RB поворачивает, (A) кладёт.",
    keys: "Стрелки двигают, R поворачивает, Enter кладёт.",
    typing: "Escape возвращает его.",
  },
  adjust: {
    mouse: "Щелчок поворачивает корабль. Ход делает только кнопка «Засечка».",
    touch: "Касание поворачивает корабль. Ход делает только кнопка «Засечка».",
    pad: "LB или RB поворачивает, (B) возвращает. (A) на «Засечке» подтверждает.",
    keys: "R поворачивает, Escape возвращает. Enter на «Засечке» подтверждает.",
    typing: "Escape возвращает его.",
  },
  tip: {
    fire: {
      mouse: "Здесь прячутся корабли: щёлкните по клетке, чтобы выстрелить.",
      touch: "Здесь прячутся корабли: коснитесь клетки, затем кнопки «Огонь».",
      pad: "Здесь прячутся корабли: стик наводит, (A) стреляет.",
      keys: "Здесь прячутся корабли: стрелки наводят, Enter стреляет.",
      typing: "Здесь прячутся корабли: введите «огонь» и клетку.",
    },
    echo: "На ромбе стоит корабль: бейте по светлой клетке.",
    hull: "Каждый промах отнимает прочность, а при 0 патруль окончен.",
    spent: "Это попадание погасило эхо: число тускнеет, а ромб исчезает.",
    plot: (ship: Ship, from: string, to: string): string =>
      `${SHIP[ship]} может стоять только от ${from} до ${to}: перетащите корабль туда.`,
    plotByPad: (ship: Ship, from: string, to: string): string =>
      `${SHIP[ship]} может стоять только от ${from} до ${to}: выберите корабль через (Y) и (A).`,
    plotByKeys: (ship: Ship, from: string, to: string): string =>
      `${SHIP[ship]} может стоять только от ${from} до ${to}: выберите корабль через Tab и Enter.`,
    confirm: "Нажмите «Засечка», чтобы потопить его. Чем раньше, тем выше множитель.",
    multiplier: (times: number): string => `Засечка подняла множитель: теперь все очки идут ×${times}.`,
  },
};
