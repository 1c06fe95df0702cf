import { setCatalogue } from "./catalogue";
import { terminal } from "./en/terminal";
import { type Language, loadTranslation } from "./languages";

/** The part of the catalogue that only the terminal reads. */
export let terminalText: typeof terminal = terminal;

export async function setTerminalLanguage(language: Language): Promise<void> {
  const translation = await loadTranslation(language);
  setCatalogue(translation?.catalogue);
  terminalText = translation?.terminal ?? terminal;
}
