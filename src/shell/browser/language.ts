import { createChannel } from "../../platform/channel";
import { inputRefusalText } from "../../platform/input";
import { FONT } from "../../platform/layout";
import { currentLanguage, setLanguage } from "../../platform/words/catalogue";
import { LANGUAGE_NAMES, LANGUAGES, type Language, languageAmong } from "../../platform/words/languages";
import { t } from "../words";
import { dropOption } from "./history";

const OPTION = "lang";

const changes = createChannel<Language>();
export const onLanguage: typeof changes.listen = changes.listen;

/** The parts of `index.html` that are read. */
function wordPage(): void {
  document.documentElement.lang = currentLanguage();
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
  try {
    await setLanguage(language);
    if (language !== "en") await loadAlphabet(t.columns);
  } catch {
    return t.language.notLoaded(LANGUAGE_NAMES[language]);
  }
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
  return [
    ...problems,
    inputRefusalText({ reason: "badChoice", name: OPTION, text: asked.slice(0, 20), choices: LANGUAGES }),
  ];
}

/** Or it would overrule the player's pick at the next reload. */
export const dropLanguageFromAddress = (): void => dropOption(OPTION);
