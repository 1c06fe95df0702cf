import type * as english from "../en/entry";

export const entry: typeof english.entry = {
  title: "Советник",
  blurb: "Советы для игры на доске или на бумаге",
  answers: "ответы в партии советника",
  opponent: "флоты в памяти советника",
  vocabulary: {
    verbs: { assist: "советник" },
    assist: {
      undo: "отменить, отмена",
      new: "заново, начать заново, новая игра",
      again: "ещё раз, снова, реванш",
      quit: "выход, выйти",
      help: "помощь, справка, команды",
      board: "поле, показать поле, карта",
      ships: "корабли, флот",
    },
  },
  stored: "партию советника",
  command: ["советник", "Советы Адмирала для игры на доске или бумаге"],
};
