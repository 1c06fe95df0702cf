import type * as english from "../en/language";

export const language: typeof english.language = {
  title: "Язык",
  change: (name) => `Язык: ${name}`,
  notLoaded: (name) => `Язык (${name}) не загрузился. Проверьте связь и обновите страницу.`,
  description:
    "Классический морской бой в духе аркады. Играйте с ботом или другом: мышью, касаниями или с клавиатуры.",
  retry: "Повторить",
  playVariant: (variant) => `«${variant}»`,
};
