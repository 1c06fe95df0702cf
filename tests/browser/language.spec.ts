import type { Page } from "@playwright/test";
import { expect, test } from "../support/page";

const stored = (page: Page): Promise<Record<string, string>> => page.evaluate(() => ({ ...localStorage }));

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-KZ" });

  test("the page is Russian, loads no other language, and offers its own variant", async ({ game, page }) => {
    const fetched: string[] = [];
    page.on("request", (request) => fetched.push(request.url()));
    await game.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
    await expect(page).toHaveTitle(/[а-я]/);
    expect(fetched.filter((url) => /exo-2/.test(url))).toHaveLength(2);
    expect(fetched.filter((url) => /\/(de|es)-/.test(url))).toEqual([]);
    await page.locator(".start-buttons button:not(.primary)").click();
    await game.say("random", "ready");
    await expect(page.locator('[role=gridcell][aria-label^="Ж7,"]')).toHaveCount(2);
    const saves = Object.values(await stored(page)).join();
    expect(saves).toContain("gunboat");
    expect(saves).not.toMatch(/[а-я]|"ru"/i);
  });

  test("a language that fails to load gives way to English, which says so", async ({ game, page }) => {
    await page.route(/\/ru-[^/]*\.js/, (route) => route.abort());
    await game.open();
    await expect(game.alert).toContainText("That language (Русский) didn't load.");
    await expect(game.button("Play")).toBeVisible();
  });
});

test("the address overrules for one page, and the switch is remembered", async ({ game, page }) => {
  const fonts: string[] = [];
  page.on("request", (request) => /exo-2/.test(request.url()) && fonts.push(request.url()));
  await game.open("?lang=es");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  expect(await stored(page)).toEqual({});
  await page.locator("button.language").click();
  await game.button("Deutsch").click();
  await expect(page.locator("button.language")).toHaveAccessibleName(/Deutsch/);
  await game.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  expect(fonts).toEqual([]);
});

test("the address keeps its language on the way to a friend", async ({ game, page }) => {
  // With no WebRTC there is no connection, but the address is written all the same.
  await page.addInitScript(() => delete window.RTCPeerConnection);
  await game.open("?lang=es&play=friend");
  await expect(page).toHaveURL(/lang=es&play=friend/);
  await game.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});
