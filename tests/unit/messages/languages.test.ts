import { afterEach, expect, test } from "vitest";
import { languageIn } from "../../../src/cli/language";
import { program } from "../../../src/cli/program";
import { LANGUAGES, languageAmong } from "../../../src/messages";
import { setTerminalLanguage, terminalText } from "../../../src/messages/terminal";

afterEach(() => setTerminalLanguage("en"));

test.each(LANGUAGES)("the first tag that the game speaks chooses %s, whatever its region", (language) => {
  expect(languageAmong([null, "tlh", `${language.toUpperCase()}-CH`, "en"])).toBe(language);
});

test("no other tag chooses a language", () => {
  expect(languageAmong(["", "constructor", "eng", undefined])).toBeUndefined();
});

test.each(LANGUAGES)(
  "--lang %s is found wherever it stands, and words every command's help",
  async (language) => {
    expect(languageIn(["play", "--seed", "1", "--lang", language])).toBe(language);
    expect(languageIn([`--lang=${language}`, "odds"])).toBe(language);
    await setTerminalLanguage(language);
    const root = program(language);
    for (const command of [root, ...root.commands]) {
      expect(command.helpInformation()).toContain("--lang <code>");
      expect(command.helpInformation()).toContain(terminalText.usage.headings.options);
    }
  },
);
