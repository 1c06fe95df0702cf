/** By its code, each language's name for itself. */
export const LANGUAGE_NAMES = { en: "English", de: "Deutsch", ru: "Русский", es: "Español" } as const;

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

/** The first of these tags that the game speaks, whatever its region: `de-AT` is German. */
export const languageAmong = (tags: readonly (string | null | undefined)[]): Language | undefined =>
  tags.flatMap((tag) => LANGUAGES.filter((code) => code === tag?.trim().toLowerCase().split(/[-_]/)[0]))[0];
