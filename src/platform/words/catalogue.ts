import type { Language } from "./languages";

/** Where a catalogue keeps its English, which is read behind every other language. */
export const ENGLISH = Symbol("English");

export type Catalogue<Words> = Words & { readonly [ENGLISH]: Words };

/** For each catalogue that has been loaded: fetches a language, and gives the way to put it in place. */
const fetchers: ((language: Language) => Promise<() => void>)[] = [];
let current: Language = "en";
let wanted: Language = current;

export const currentLanguage = (): Language => current;

/** Words that follow the chosen language, with those of `base` behind them. Only English is loaded in advance. */
export function catalogue<Base extends object, Own extends object>(
  base: Base,
  english: Own,
  translations: Readonly<Record<Exclude<Language, "en">, () => Promise<NoInfer<Own>>>>,
): Omit<Base, typeof ENGLISH> & Catalogue<Own> {
  const words = Object.assign(Object.create(base), english, { [ENGLISH]: english });
  fetchers.push(async (language) => {
    const own = language === "en" ? english : await translations[language]();
    return () => Object.assign(words, own);
  });
  return words;
}

/** Changes every catalogue at once or, if one fails to load, none. With no language, fills those that are new. */
export async function setLanguage(language: Language = wanted): Promise<void> {
  wanted = language;
  try {
    const changes = await Promise.all(fetchers.map((fetch) => fetch(language)));
    if (wanted !== language) return;
    for (const change of changes) change();
    current = language;
  } catch (error) {
    wanted = current;
    throw error;
  }
}
