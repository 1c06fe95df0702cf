import { MODES } from "../../src/modes";
import { t } from "../../src/platform/words";
import { commandsWith } from "../../src/shell/reader";

/** All that `help` lists, in the current language. */
export const allCommands = () => commandsWith(MODES);

/** The usual vocabulary with every mode's, in the current language. */
export function wholeVocabulary() {
  const whole = { ...t.vocabulary };
  for (const { words } of MODES)
    for (const [name, table] of Object.entries(words.vocabulary)) whole[name] = { ...whole[name], ...table };
  return whole;
}
