import { expect, test } from "@playwright/test";
import { PATIENCE, playerWith } from "../engines/player";
import { chromium, firefox } from "../engines/puppeteer";
import { errorsIn, newSite } from "../engines/site";
import { placing, SPREAD, shipSquares, waterSquares } from "../support/fixtures";

const players = [];

test.afterEach(() => Promise.all(players.splice(0).map(({ driver }) => driver.close())));

const codeIn = (player, pattern) =>
  player.until(
    `a code like ${pattern}`,
    (source) =>
      [...document.querySelectorAll("dialog :is(input, textarea)")].find(({ value }) => value.match(source))
        ?.value,
    pattern,
  );

async function connect(host, guest, site) {
  await host.open(`${site}?play=friend`);
  await guest.open(await codeIn(host, "BSI"));
  const reply = await codeIn(guest, "^BSR");
  await host.clickAt(await host.middleOf("[aria-label='Reply code']"));
  await host.driver.type(reply);
  await host.press("Connect");
}

/** The host sinks every ship, and the guest always misses. A coin says who starts. */
async function play(host, guest) {
  for (const player of [host, guest]) {
    await player.seesStatus("Place your fleet");
    await player.say("pace instant", ...placing(SPREAD), "ready");
  }
  const statuses = () => Promise.all([host.status(), guest.status()]);
  await expect.poll(statuses, { timeout: PATIENCE }).toContain("Your shot");
  const first = (await statuses()).indexOf("Your shot");
  const lists = [shipSquares(SPREAD), waterSquares(SPREAD)];
  for (let shot = 0; lists[0].length > 0; shot++) {
    const side = (first + shot) % 2;
    const [player, square] = [[host, guest][side], lists[side].shift()];
    await player.seesStatus(/^Your/);
    await player.click("Enemy waters", square);
    for (const each of [host, guest])
      await each.seesLine(`${each === player ? "You fire" : "Friend fires"} at ${square}:`);
  }
}

for (const [inviter, invited] of [
  [firefox, chromium],
  [chromium, firefox],
])
  test(`${inviter.name} invites ${invited.name}, and they finish a verified game`, async ({
    baseURL,
  }, info) => {
    test.slow();
    for (const launch of [inviter, invited]) players.push(playerWith(await launch(info.outputPath())));
    const [host, guest] = players;
    await connect(host, guest, await newSite({ host: new URL(baseURL).hostname }));
    await play(host, guest);
    await host.seesStatus("You win.");
    await guest.seesStatus("Friend wins.");
    for (const player of players) {
      await player.seesLine(/^Verified/);
      expect(await errorsIn(player.driver)).toBe("");
    }
  });
