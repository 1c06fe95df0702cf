import { afterEach, expect, test } from "vitest";
import { setLanguage } from "../../../src/platform/words/catalogue";
import { LANGUAGES } from "../../../src/platform/words/languages";
import { playOn } from "../../support/duels";
import { memoryStorage } from "../../support/memoryStorage";
import { peers } from "../../support/peers";
import { tab } from "../../support/tabs";

afterEach(() => setLanguage("en"));

test("the picked language is kept with the settings", () => {
  const storage = memoryStorage();
  expect(tab(storage).app.view().settings).not.toHaveProperty("language");
  tab(storage).app.send({ type: "set", settings: { language: "de" } });
  expect(tab(storage).app.view().settings.language).toBe("de");
});

test("saves, replay links and messages between friends hold no language", async () => {
  async function leftBy(language) {
    await setLanguage(language);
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
