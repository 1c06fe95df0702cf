import { createChannel } from "../../game";
import { FONT } from "../../layout";
import {
  type Language,
  languageAmong,
  languageName,
  loadTranslation,
  setCatalogue,
  t,
  unknownLanguageText,
} from "../../messages";
import { dropOption } from "./history";

const OPTION = "lang";

const changes = createChannel<Language>();
let shown: Language = "en";
let wanted: Language = shown;

export const shownLanguage = (): Language => shown;
export const onLanguage: typeof changes.listen = changes.listen;

/** The parts of `index.html` that are read. */
function wordPage(): void {
  document.documentElement.lang = shown;
  document.title = t.title.name;
  document.querySelector("meta[name=description]")?.setAttribute("content", t.language.description);
  document.querySelector("#splash span")?.replaceChildren(t.notLoaded);
  document.querySelector("#splash button")?.replaceChildren(t.language.retry);
}

/** The canvas keeps what it letters, so the font of the alphabet comes first. Without it, the system's will do. */
const loadAlphabet = (letters: readonly string[]): Promise<unknown> =>
  Promise.allSettled(
    [500, 700].map((weight) => document.fonts.load(`${weight} 1em ${FONT}`, letters.join(""))),
  );

/** Resolves to what went wrong, if anything. Then the language stays as it was. */
export async function showLanguage(language: Language): Promise<string | undefined> {
  wanted = language;
  try {
    const catalogue = (await loadTranslation(language))?.catalogue;
    if (catalogue) await loadAlphabet(catalogue.columns);
    if (wanted !== language) return undefined;
    setCatalogue(catalogue);
  } catch {
    return t.language.notLoaded(languageName(language));
  }
  shown = language;
  wordPage();
  changes.tell(language);
  return undefined;
}

/** The address chooses, or else the settings, or else the browser. Resolves to what went wrong. */
export async function showFirstLanguage(
  query: string,
  saved: string | undefined,
): Promise<readonly string[]> {
  const asked = new URLSearchParams(query).get(OPTION);
  const failure = await showLanguage(languageAmong([asked, saved, ...navigator.languages]) ?? "en");
  const problems = failure ? [failure] : [];
  if (asked === null || languageAmong([asked])) return problems;
  return [...problems, unknownLanguageText(OPTION, asked)];
}

/** Or it would overrule the player's pick at the next reload. */
export const dropLanguageFromAddress = (): void => dropOption(OPTION);
