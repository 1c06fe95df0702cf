import type { Goal, Ship, Weapon } from "../../engine";
import type { Star } from "../../game";
import type * as english from "../en/campaign";
import { agreeing, counted, roundCount, SHIP, shipCount } from "./grammar";

const times = counted("раз", "раза", "раз");
const own = (ship: Ship): string => `${agreeing(ship, "свой", "свою")} ${SHIP[ship].accusative}`;

const FINDS: Readonly<Record<Weapon, string>> = {
  sonar: "Найти корабли сонаром",
  strike: "Попасть авиаударом",
  torpedo: "Попасть торпедой",
};

function goal({ sink, sinkCount, survive, within, protect }: Goal): string {
  if (survive) return `${protect ? `Уберечь ${own(protect)}` : "Продержаться"} ${roundCount(survive)}`;
  const target = sink ? `их ${SHIP[sink].accusative}` : sinkCount ? shipCount(sinkCount) : "флот противника";
  return `Потопить ${target}${within ? ` за ${roundCount(within)}` : ""}${protect ? ` и сберечь ${own(protect)}` : ""}`;
}

function star(star: Star): string {
  switch (star.kind) {
    case "rounds":
      return `Успеть за ${roundCount(star.count)}`;
    case "misses":
      return `Не больше ${counted("промаха", "промахов")(star.count)}`;
    case "afloat":
      return `Сберечь ${shipCount(star.count)}`;
    case "sunk":
      return `Потопить ${shipCount(star.count)}`;
    case "streak":
      return `Попасть ${times(star.count)} подряд`;
    case "weapon":
      return `${FINDS[star.weapon]} ${times(star.count)}`;
    case "keep":
      return `Сберечь ${own(star.ship)}`;
    case "firstSinking":
      return "Потопить корабль раньше врага";
  }
}

export const campaign: typeof english.campaign = {
  missions: {
    firstLight: {
      name: "На рассвете",
      enemy: "Патруль",
      briefing:
        "Спрячьте три своих корабля и ищите чужие, выбирая клетки на поле противника. Попадание даёт ещё выстрел, так что бейте рядом.",
    },
    echoes: {
      name: "Эхо",
      enemy: "Туманный дозор",
      briefing:
        "В тумане три рейдера против пяти ваших кораблей, а у вас шесть зарядов. Тратьте их на сонар: он считает палубы в квадрате 3×3 и не отнимает выстрела.",
    },
    convoy: {
      name: "Волчья охота",
      enemy: "Железный конвой",
      briefing:
        "Четыре длинных корабля идут на восток, и большинство стоит горизонтально. Зарядов хватит на одну торпеду: она идёт по строке или столбцу до попадания.",
    },
    airCover: {
      name: "Воздух!",
      enemy: "Эскадра лагуны",
      briefing:
        "Противник бросил якорь у середины лагуны. Зарядов хватит на один авиаудар: он накрывает пять клеток крест-накрест.",
    },
    strait: {
      name: "Пролив",
      enemy: "Стража пролива",
      briefing:
        "Теперь весь арсенал есть у обеих сторон, но каждый заряд надо заслужить. Острова останавливают торпеду: выбирайте фарватер и укрывайте свои корабли.",
    },
    swarm: {
      name: "Осиное гнездо",
      enemy: "Москитный флот",
      briefing:
        "Приближаются семь однопалубных катеров, и кораблям нельзя соприкасаться. Их экипажи не обстреляны, а у вас три заряда, но каждая потеря даёт им два.",
    },
    smugglers: {
      name: "Тёмный берег",
      enemy: "Ночной картель",
      briefing:
        "Три контрабандиста жмутся к берегу, чтобы сбыть груз. У вас три заряда: ищите у суши, а открытое море оставьте напоследок.",
    },
    flagship: {
      name: "Флагман",
      enemy: "Багровый флаг",
      briefing:
        "Их авианосец с охраной из четырёх кораблей спешит в порт и уйдёт после 9-го раунда. При каждом попадании корабль называют, так что не тратьте время на прочих.",
    },
    escort: {
      name: "Ценный груз",
      enemy: "Волчья стая",
      briefing:
        "С севера идут три рейдера, в основном по вертикали, и гибель вашего авианосца означает поражение. У вас три заряда: продержитесь 11 раундов или потопите их раньше.",
    },
    broadsides: {
      name: "Борт о борт",
      enemy: "Старая гвардия",
      briefing:
        "Сегодня без арсенала: в залпе столько выстрелов, сколько кораблей на плаву. Их корабли короче ваших, на ваш последний залп они успеют ответить, а ничьей мало.",
    },
    outnumbered: {
      name: "Против течения",
      enemy: "Флот метрополии",
      briefing:
        "У вас три корабля против шести. Зато есть шесть зарядов, а в такой тесноте оружие редко бьёт мимо.",
    },
    admiral: {
      name: "Адмирал",
      enemy: "Адмирал",
      briefing:
        "Адмирал изучил ваши расстановки в одиннадцати миссиях и прячется там, куда вы заглянете в последнюю очередь. У него четыре заряда, у вас ни одного: забудьте привычки и берегите каждый выстрел.",
    },
  },
  title: (mission, name) => `Миссия ${mission}: ${name}`,
  goal,
  star,
  progress: {
    count: ({ have, need }) => `${have} из ${need}`,
    round: (round, last) => `раунд ${round} из ${last}`,
    afloat: ({ have }) => `на плаву: ${have}`,
    open: "пока всё хорошо",
    notYet: "пока нет",
    won: "есть",
    lost: "упущено",
  },
  locked: (mission) => `Миссия ${mission} закрыта. Сначала пройдите миссию ${mission - 1}.`,
  noNext: "Следующей миссии нет. «Кампания» покажет их все.",
  onChart: "Партия не начата. Введите, например, «миссия 1» или «назад».",
  noSuchMission: (last) => `Номера миссий — от 1 до ${last}.`,
};
