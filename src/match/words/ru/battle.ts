import type { Person } from "../../../platform/words/person";
import { answerText, hitCount, shipCount, shotCount, sq } from "../../../platform/words/ru/grammar";
import type * as english from "../en/battle";

const wins = ({ name, isYou }: Person): string => (isYou ? "Вы победили" : `Побеждает ${name}`);
const fires = ({ name, isYou }: Person): string => `${name} ${isYou ? "стреляете" : "стреляет"}`;

export const battle: typeof english.battle = {
  player: {
    you: "Вы",
    friend: "Друг",
    numbered: (name, seat) => `${name} ${seat}`,
    challenger: "Автор вызова",
    responder: "Соперник",
    unnamed: (player) => `Игрок ${player}`,
  },
  shot: (who, { square, answer }) => `${fires(who)} по ${sq(square)}: ${answerText(answer)}.`,
  answerAt: ({ square, answer }) => `${sq(square)}: ${answerText(answer)}.`,
  misses: (count) => `Мимо: ${count}.`,
  result: {
    title: wins,
    drawTitle: "Ничья",
    sentence: (who) => `${wins(who)}.`,
    drawSentence: "Ничья.",
    bothSunk: (round) => `Оба флота пошли ко дну в раунде ${round}.`,
    resignation: ({ name, isYou }) => (isYou ? "Вы сдались." : `${name} сдаётся.`),
    forfeit: ({ name, isYou }) =>
      isYou ? "Вам засчитано поражение." : `${name} получает техническое поражение.`,
    allSunk: (shots, ships) => `${shipCount(ships)} на дне за ${shotCount(shots)}.`,
    noLastTurn: (rule) => `По правилу «${rule}» ответного хода нет.`,
    close: "Почти! Оставалось потопить один корабль.",
    wellFought: (lost, ships) => `Достойный бой: вы потопили ${shipCount(lost)} из ${ships}.`,
    noneSunk: (hits) => `У вас ${hitCount(hits)}, но все их корабли на плаву.`,
    noHits: "Их флот ушёл без единой царапины.",
    oneSided: "Охота окончена.",
  },
  status: {
    debrief: "Разбор",
    waiting: "Ждём друга",
    pass: ({ name }) => `На очереди ${name}`,
    place: ({ name, isYou }) => (isYou ? "Расставьте флот" : `${name}: расставьте флот`),
    paused: ({ name }) => `Пауза: ходит ${name}`,
    firing: fires,
    firingLast: ({ name }) => `Последний выстрел: ${name}`,
    shot: ({ name, isYou }) => (isYou ? "Ваш ход" : `Ходит ${name}`),
    lastShot: ({ name, isYou }) => (isYou ? "Ваш последний ход" : `${name}: последний ход`),
    salvo: ({ name, isYou }, shots) => (isYou ? `Ваш залп: ${shotCount(shots)}` : `${name}: залп ×${shots}`),
    lastSalvo: ({ name, isYou }, shots) =>
      isYou ? `Ваш последний залп ×${shots}` : `${name}: последний залп ×${shots}`,
  },
};
