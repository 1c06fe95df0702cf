import { afterEach, expect, test } from "vitest";
import { languageIn } from "../../../src/cli/language";
import { program } from "../../../src/cli/program";
import { terminalText } from "../../../src/cli/words";
import { setLanguage } from "../../../src/platform/words/catalogue";
import { LANGUAGES } from "../../../src/platform/words/languages";

afterEach(() => setLanguage("en"));

test.each(LANGUAGES)(
  "--lang %s is found wherever it stands, and words every command's help",
  async (language) => {
    expect(languageIn(["play", "--seed", "1", "--lang", language])).toBe(language);
    expect(languageIn([`--lang=${language}`, "odds"])).toBe(language);
    await setLanguage(language);
    const root = program(language);
    for (const command of [root, ...root.commands]) {
      expect(command.helpInformation()).toContain("--lang <code>");
      expect(command.helpInformation()).toContain(terminalText.usage.headings.options);
    }
  },
);
