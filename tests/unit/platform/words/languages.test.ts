import { expect, test } from "vitest";
import { LANGUAGES, languageAmong } from "../../../../src/platform/words/languages";

test.each(LANGUAGES)("the first tag that the game speaks chooses %s, whatever its region", (language) => {
  expect(languageAmong([null, "tlh", `${language.toUpperCase()}-CH`, "en"])).toBe(language);
});

test("no other tag chooses a language", () => {
  expect(languageAmong(["", "constructor", "eng", undefined])).toBeUndefined();
});
