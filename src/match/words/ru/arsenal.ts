import { CHARGES, type Edge, PRICES, runsAlongRow, type Weapon, type WeaponRefusal } from "../../../engine";
import { capital, counted, deckCount, letter, sq } from "../../../platform/words/ru/grammar";
import type * as english from "../en/arsenal";

const charges = counted("заряд", "заряда", "зарядов");

const NAME: Readonly<Record<Weapon, string>> = { sonar: "Сонар", strike: "Авиаудар", torpedo: "Торпеда" };
const GENITIVE: Readonly<Record<Weapon, string>> = {
  sonar: "сонара",
  strike: "авиаудара",
  torpedo: "торпед",
};
const EFFECT: Readonly<Record<Weapon, string>> = {
  sonar: "считает палубы в квадрате 3×3",
  strike: "бомбит пять клеток крест-накрест",
  torpedo: "идёт по строке или столбцу до попадания",
};
const FROM: Readonly<Record<Edge, string>> = {
  left: "слева",
  right: "справа",
  top: "сверху",
  bottom: "снизу",
};

const card = (weapon: Weapon): { name: string; effect: string } => ({
  name: NAME[weapon],
  effect: `${capital(EFFECT[weapon])}.`,
});
const named = (weapon: Weapon): string => `${NAME[weapon]} ${EFFECT[weapon]}.`;
const lane = (edge: Edge, line: number): string =>
  `${runsAlongRow(edge) ? `по строке ${line + 1}` : `по столбцу ${letter(line)}`} ${FROM[edge]}`;

function weaponRefusal(refusal: WeaponRefusal): string {
  const { weapon } = refusal;
  switch (refusal.reason) {
    case "tooFewCharges":
      return `${NAME[weapon]} стоит ${charges(PRICES[weapon])}, а у вас ${refusal.charges || "их нет"}. Заряды дают за промахи и потери.`;
    case "nothingInReach":
      return `${NAME[weapon]} не достанет там ни одной новой клетки. Выберите другую цель.`;
    case "onePingATurn":
      return "Сонар — раз за ход. Теперь стреляйте.";
    case "noSuchWeapon":
      return `В этой игре нет ${GENITIVE[weapon]}.`;
  }
}

const EARNING = `Промах даёт ${charges(CHARGES.forMiss)}, потеря корабля — ${CHARGES.forShipLost}. Заряды тратят на оружие.`;

const STEER_TORPEDO = {
  mouse: "Щелчок — пуск; R или «Поворот» меняет край.",
  touch: "Касание — прицел, второе — пуск; «Поворот» меняет край.",
  keys: "Стрелки наводят, R меняет край, Enter — пуск.",
};

export const arsenal: typeof english.arsenal = {
  weapon: { sonar: card("sonar"), strike: card("strike"), torpedo: card("torpedo") },
  weaponRefusal,
  charges,
  chargesOf: (name, count) => `${name}: ${charges(count)}`,
  aimingStatus: {
    sonar: "Сонар: выберите район",
    strike: "Авиаудар: выберите цель",
    torpedo: "Торпеда: выберите курс",
  },
  launchButton(launch) {
    if (launch.weapon !== "torpedo")
      return `${launch.weapon === "sonar" ? "Сонар" : "Удар"} ${sq(launch.square)}`;
    return `Торпеда ${runsAlongRow(launch.edge) ? launch.line + 1 : letter(launch.line)}`;
  },
  launch: {
    sonar: ({ name, isYou }, square, count) =>
      `${name} ${isYou ? "наводите" : "наводит"} сонар на ${sq(square)}: ${deckCount(count)}.`,
    strike: ({ name, isYou }, square) =>
      `${name} ${isYou ? "наносите" : "наносит"} авиаудар по ${sq(square)}.`,
    torpedo: ({ name, isYou }, edge, line) =>
      `${name} ${isYou ? "пускаете" : "пускает"} торпеду ${lane(edge, line)}.`,
  },
  sounding: {
    line: ({ centre, count }, hitSince) =>
      `Сонар на ${sq(centre)}: ${deckCount(count)}${hitSince > 0 ? `, с тех пор подбито: ${hitSince}` : ""}`,
    cell: ({ count }) => `сонар: ${deckCount(count)}`,
    key: "0-9 сонар",
  },
  arsenalHelp: {
    title: "Арсенал",
    about: `С арсеналом стреляют до промаха. ${EARNING}`,
    weapon: (weapon) => `${NAME[weapon]} (${charges(PRICES[weapon])}) ${EFFECT[weapon]}.`,
  },
  weaponAdvice: {
    earning: EARNING,
    full: `Предел — ${charges(CHARGES.most)}: пустите оружие в дело.`,
    ready: (weapon) => `${NAME[weapon]} наготове: ${EFFECT[weapon]}.`,
    type: {
      sonar: `«Сонар В5» ${EFFECT.sonar}.`,
      strike: `«Авиаудар В5» ${EFFECT.strike}.`,
      torpedo: `«Торпеда строка 5 слева» ${EFFECT.torpedo}.`,
    },
    aim: {
      mouse: (weapon) => `${named(weapon)} Щёлкните по центру; Escape — отмена.`,
      touch: (weapon) => `${named(weapon)} Коснитесь центра, затем ещё раз.`,
      keys: (weapon) => `${named(weapon)} Стрелки наводят, Enter — пуск, Escape — отмена.`,
    },
    aimTorpedo: (means, aim) =>
      `Торпеда идёт ${aim ? lane(aim.edge, aim.line) : "от ближнего края"} до попадания. ${STEER_TORPEDO[means]}`,
    afterPing: (count) => `Сонар: ${deckCount(count)}. Ход ещё ваш: стреляйте.`,
    afterHit: (weapon) => `${NAME[weapon]} — в цель! Стреляйте ещё.`,
  },
};
