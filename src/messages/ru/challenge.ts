import { MAX_CHALLENGE_LENGTH } from "../../game";
import type * as english from "../en/challenge";
import { charactersGenitive, counted } from "./grammar";

const friend = (name: string): string => name || "ваш друг";
const from = (name: string): string => (name ? `${name} бросает вызов` : "Вызов от друга");

export const challenge: typeof english.challenge = {
  title: "Вызов по ссылке",
  blurb: "Отправьте ссылку и играйте, когда удобно",
  challenger: "Автор вызова",
  responder: "Соперник",
  heading: ({ stage, opponent }) => (stage === "hunt" ? from(opponent) : "Вызов по ссылке"),
  advice: {
    hide: "Спрячьте флот, а друг его поищет.",
    hunt: "Спрячьте свой флот, затем ищите чужой.",
    hunting: "Потопите всех, потратив поменьше выстрелов. Вам ответят позже.",
    battle: (name) => `Первый ход ваш, а ${friend(name)} отвечает записанными выстрелами.`,
  },
  example: { hide: "вставьте ответ или «выход»", hunt: "выход" },
  huntOver: { won: "Флот потоплен", resigned: "Вы сдались" },
  huntOverSentence: "Охота окончена.",
  send: {
    hide: {
      title: "Отправьте вызов",
      how: () => "Друг поищет ваш флот и пришлёт ссылку в ответ. Откройте её — и ход за вами.",
      message: "Вызываю на морской бой! Найдёшь мой флот?",
    },
    hunt: {
      title: "Отправьте ответ",
      how: (name) =>
        `Отправьте эту ссылку. Затем ${friend(name)} сыграет против ваших выстрелов и пришлёт итог.`,
      message: "Мои выстрелы сделаны. Твой ход!",
    },
    name: "Ваше имя, если хотите",
    link: "Ссылка с вызовом",
    trust: "Игра на доверии: ваш флот закодирован в ссылке, но не зашифрован.",
  },
  result: {
    title: "Отправьте итог",
    how: (name) => `В этой записи ${friend(name)} увидит, кто победил, и сможет начать реванш.`,
  },
  list: {
    title: "Открытые вызовы",
    count: counted("открытый вызов", "открытых вызова", "открытых вызовов"),
    entry({ stage, opponent, isSent }) {
      if (stage === "hide") return isSent ? "Ваш вызов: ответа пока нет" : "Ваш вызов: спрячьте флот";
      if (stage === "hunt" && isSent) return `Ваш ответ (${friend(opponent)}): итога пока нет`;
      return `${stage === "hunt" ? from(opponent) : `${opponent || "Друг"} отвечает`}: ваш ход`;
    },
    remove: "Удалить",
    removeEntry: (entry) => `Удалить: ${entry}`,
  },
  refusal: {
    rule: {
      salvo: "В вызове нельзя стрелять залпами. Смените «Выстрелы» в правилах или введите «правила один».",
      arsenal: "В вызове нет арсенала. Выберите в правилах «Снаряды» или введите «правила снаряды».",
    },
    link: {
      oversized: `Ссылка с вызовом длиннее ${charactersGenitive(MAX_CHALLENGE_LENGTH)}.`,
      newer: "Ссылка с вызовом создана в более новой версии игры.",
      damaged: "Ссылка с вызовом повреждена или обрезана. Попросите прислать её снова.",
      illegal: "В ссылке с вызовом записана невозможная партия.",
    },
    needsBrowser: "Вызов по ссылке работает только в браузере.",
    noSuch: "Открытого вызова с таким номером нет.",
    fromTitle: "Вызовы открываются с главного экрана. Введите «выход», чтобы попасть туда.",
    sendFirst: "Осталось отправить ссылку. Чтобы уйти, введите «выход».",
  },
};
