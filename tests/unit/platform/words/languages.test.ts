import { afterEach, expect, test } from "vitest";
import { languageIn } from "../../../../src/cli/language";
import { program } from "../../../../src/cli/program";
import { setTerminalLanguage, terminalText } from "../../../../src/cli/words";
import { LANGUAGES, languageAmong } from "../../../../src/platform/words/languages";
import { playOn } from "../../../support/duels";
import { memoryStorage } from "../../../support/memoryStorage";
import { peers } from "../../../support/peers";
import { tab } from "../../../support/tabs";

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

test("the picked language is kept with the settings", () => {
  const storage = memoryStorage();
  expect(tab(storage).app.view().settings).not.toHaveProperty("language");
  tab(storage).app.send({ type: "set", settings: { language: "de" } });
  expect(tab(storage).app.view().settings.language).toBe("de");
});

test("saves, replay links and messages between friends hold no language", async () => {
  async function leftBy(language) {
    await setTerminalLanguage(language);
    const net = peers();
    for (const { app } of net.games) app.send({ type: "set", settings: { language } });
    await playOn(net);
    const saves = net.storages.flatMap(({ items }) =>
      [...items].filter(([key]) => !key.endsWith("settings")),
    );
    expect(net.games[0].app.view().records.recent[0].replay).toBeTruthy();
    return JSON.stringify([net.sent, saves]);
  }
  for (const language of LANGUAGES) {
    expect(await leftBy(language)).not.toMatch(new RegExp(`[^ -~]|language|"${language}\\W`));
  }
});
