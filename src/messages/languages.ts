import { CLASSIC } from "../engine";
import { type Catalogue, t } from "./catalogue";
import type { terminal } from "./en/terminal";

/** What a translation's `index.ts` exports. */
export interface Translation {
  readonly catalogue: Catalogue;
  readonly terminal: typeof terminal;
}

/** By language code: the language's name for itself, and its folder. English is always loaded, so it is not here. */
export const TRANSLATIONS = {
  de: ["Deutsch", () => import("./de")],
  ru: ["Русский", () => import("./ru")],
  es: ["Español", () => import("./es")],
} satisfies Record<string, readonly [name: string, load: () => Promise<Translation>]>;

export type Language = "en" | keyof typeof TRANSLATIONS;

const translations: Readonly<Record<string, readonly [string, () => Promise<Translation>]>> = TRANSLATIONS;

export const LANGUAGES = ["en", ...Object.keys(TRANSLATIONS)] as readonly Language[];

export const languageName = (language: Language): string => translations[language]?.[0] ?? "English";

/** Nothing, for English. */
export const loadTranslation = async (language: Language): Promise<Translation | undefined> =>
  translations[language]?.[1]();

/** The first of these tags that the game speaks, whatever its region: `de-AT` is German. */
export const languageAmong = (tags: readonly (string | null | undefined)[]): Language | undefined =>
  tags.flatMap((tag) => LANGUAGES.filter((code) => code === tag?.trim().toLowerCase().split(/[-_]/)[0]))[0];

export function unknownLanguageText(name: string, text: string): string {
  const wording = t.inputRefusal.badChoice;
  const refusal = { reason: "badChoice", name, text: text.slice(0, 20), choices: LANGUAGES } as const;
  return typeof wording === "string" ? wording : wording(refusal, CLASSIC);
}
