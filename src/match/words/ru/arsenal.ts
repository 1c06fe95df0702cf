import { byWeapon, CHARGES, type Edge, PRICES, runsAlongRow, type Weapon } from "../../../engine";
import { counted, deckCount, LETTERS, letter, sq } from "../../../platform/words/ru/grammar";
import type * as english from "../en/arsenal";
import { type WeaponWords, weaponLabels } from "../weaponWords";

const charges = counted("заряд", "заряда", "зарядов");

const FROM: Readonly<Record<Edge, string>> = {
  left: "слева",
  right: "справа",
  top: "сверху",
  bottom: "снизу",
};

// biome-ignore format: a table
const WEAPON: WeaponWords<"genitive"> = {
  sonar: {
    name: "Сонар", genitive: "сонара", button: "Сонар", typed: "Сонар В5",
    does: "считает целые палубы в квадрате 3×3", aiming: "Сонар: выберите район",
    once: "Сонар — раз за ход. Теперь стреляйте.",
    launch: ({ name, isYou }, square, count) => `${name} ${isYou ? "наводите" : "наводит"} сонар на ${sq(square)}: ${deckCount(count)}.`,
  },
  strike: {
    name: "Авиаудар", genitive: "авиаудара", button: "Удар", typed: "Авиаудар В5",
    does: "бомбит пять клеток крест-накрест", aiming: "Авиаудар: выберите цель",
    launch: ({ name, isYou }, square) => `${name} ${isYou ? "наносите" : "наносит"} авиаудар по ${sq(square)}.`,
  },
  torpedo: {
    name: "Торпеда", genitive: "торпед", button: "Торпеда", typed: "Торпеда строка 5 слева",
    does: "идёт по строке или столбцу до попадания", aiming: "Торпеда: выберите курс",
    runs: (lane = "от ближнего края") => `Торпеда идёт ${lane} до попадания.`,
    launch: ({ name, isYou }, edge, line) => `${name} ${isYou ? "пускаете" : "пускает"} торпеду ${lane(edge, line)}.`,
  },
};

const named = (weapon: Weapon): string => `${WEAPON[weapon].name} ${WEAPON[weapon].does}.`;
const lane = (edge: Edge, line: number): string =>
  `${runsAlongRow(edge) ? `по строке ${line + 1}` : `по столбцу ${letter(line)}`} ${FROM[edge]}`;

const EARNING = `Промах даёт ${charges(CHARGES.forMiss)}, потеря корабля — ${CHARGES.forShipLost}. Заряды тратят на оружие.`;

const STEER = {
  mouse: "Щелчок — пуск; R или «Поворот» меняет край.",
  touch: "Касание — прицел, второе — пуск; «Поворот» меняет край.",
  pad: "RT меняет край, (A) — пуск, (B) — отмена.",
  keys: "Стрелки наводят, R меняет край, Enter — пуск.",
};

export const arsenal: typeof english.arsenal = {
  ...weaponLabels(WEAPON, LETTERS),
  tooFewCharges: (weapon, held) =>
    `${WEAPON[weapon].name} стоит ${charges(PRICES[weapon])}, а у вас ${held || "их нет"}. Заряды дают за промахи и потери.`,
  nothingInReach: (weapon) =>
    `${WEAPON[weapon].name} не достанет там ни одной новой клетки. Выберите другую цель.`,
  noSuchWeapon: (weapon) => `В этой игре нет ${WEAPON[weapon].genitive}.`,
  charges,
  chargesOf: (name, count) => `${name}: ${charges(count)}`,
  sounding: {
    line: ({ centre, count }, hitSince) =>
      `Сонар на ${sq(centre)}: ${deckCount(count)}${hitSince > 0 ? `, с тех пор подбито: ${hitSince}` : ""}`,
    cell: ({ count }) => `сонар: ${deckCount(count)}`,
    key: "0-9 сонар",
  },
  arsenalHelp: {
    title: "Арсенал",
    about: `С арсеналом стреляют до промаха. ${EARNING}`,
    weapon: (weapon) => `${WEAPON[weapon].name} (${charges(PRICES[weapon])}) ${WEAPON[weapon].does}.`,
  },
  weaponAdvice: {
    earning: EARNING,
    full: `Предел — ${charges(CHARGES.most)}: пустите оружие в дело.`,
    ready: (weapon) => `${WEAPON[weapon].name} наготове: ${WEAPON[weapon].does}.`,
    type: byWeapon((weapon) => `«${WEAPON[weapon].typed}» ${WEAPON[weapon].does}.`),
    aim: {
      mouse: (weapon) => `${named(weapon)} Щёлкните по центру; Escape — отмена.`,
      touch: (weapon) => `${named(weapon)} Коснитесь центра, затем ещё раз.`,
      pad: (weapon) => `${named(weapon)} (A) — пуск, (B) — отмена.`,
      keys: (weapon) => `${named(weapon)} Стрелки наводят, Enter — пуск, Escape — отмена.`,
    },
    pickByPad: "Выбор — LB или RB.",
    aimLane: (weapon, means, aim) =>
      `${WEAPON[weapon].runs(aim && lane(aim.edge, aim.line))} ${STEER[means]}`,
    afterPing: (count) => `Сонар: ${deckCount(count)}. Ход ещё ваш: стреляйте.`,
    afterHit: (weapon) => `${WEAPON[weapon].name} — в цель! Стреляйте ещё.`,
  },
};
