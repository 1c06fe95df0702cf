import type * as english from "../en/entry";

export const friend = (name: string): string => name || "ваш друг";
export const from = (name: string): string => (name ? `${name} бросает вызов` : "Вызов от друга");
const verbs = { challenge: "вызов, новый вызов" };

export const entry: typeof english.entry = {
  title: "Вызов по ссылке",
  blurb: "Отправьте ссылку и играйте, когда удобно",
  waiting({ stage, opponent, isSent }) {
    if (stage === "hide") return isSent ? "Ваш вызов: ответа пока нет" : "Ваш вызов: спрячьте флот";
    if (stage === "hunt" && isSent) return `Ваш ответ (${friend(opponent)}): итога пока нет`;
    return `${stage === "hunt" ? from(opponent) : `${opponent || "Друг"} отвечает`}: ваш ход`;
  },
  challenges: "вызовы",
  vocabulary: { verbs, opponents: verbs, objects: { challenge: "другу, ссылке" } },
  stored: "вызов",
  command: ["вызов, вызов 2", "Начать или продолжить игру по ссылке; ссылку можно вставить"],
};
