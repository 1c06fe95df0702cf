import { createSocket } from "node:dgram";
import { on, once } from "node:events";
import AxeBuilder from "@axe-core/playwright";
import { chromium, expect, test } from "@playwright/test";
import { CLASSIC } from "../../src/engine";
import { writeCode } from "../../src/modes/friend/inviteCode";
import { launchOptions } from "../support/chromium";
import { placing, SPREAD, shipSquares, waterSquares } from "../support/fixtures";
import { playerAt } from "../support/page";
import { freeze } from "./freeze";

const browsers = [];
const errors = [];

async function newPlayer(origin) {
  const browser = await chromium.launch(launchOptions("--disable-3d-apis"));
  browsers.push(browser);
  const context = await browser.newContext({
    viewport: { width: 900, height: 600 },
    reducedMotion: "reduce",
  });
  const page = await context.newPage();
  page.on("pageerror", (error) => errors.push(error.stack));
  return playerAt(page, origin);
}

test.afterEach(async () => {
  await Promise.all(browsers.splice(0).map((browser) => browser.close()));
  expect(errors.splice(0)).toEqual([]);
});

async function read(player, name, pattern) {
  const field = player.page.getByRole("textbox", { name });
  await expect(field).toHaveValue(pattern);
  return field.inputValue();
}

async function paste(player, text) {
  await player.page.getByRole("textbox", { name: "Reply code" }).fill(text);
  await player.button("Connect").click();
}

/** Has whoever's turn it is fire the next square of their list, until `shots` have been fired in all. */
async function fireUntil(players, lists, shots) {
  const counts = () =>
    Promise.all(players.map(({ lines }) => lines.filter({ hasText: /^You fire/ }).count()));
  const turns = () =>
    Promise.all(players.map(async ({ status }) => /^Your/.test(await status.textContent())));
  for (let fired = await counts(); fired[0] + fired[1] < shots; fired = await counts()) {
    await expect.poll(turns, { intervals: [20] }).toContain(true);
    const side = (await turns()).indexOf(true);
    await players[side].click("Enemy waters", lists[side][fired[side]]);
    for (const { lines } of players) await lines.nth(fired[0] + fired[1]).waitFor({ state: "attached" });
  }
}

async function begin(host, guest) {
  for (const player of [host, guest]) {
    await expect(player.status).toHaveText("Place your fleet");
    await player.say("pace instant", ...placing(SPREAD), "ready");
  }
}

const SHIP = shipSquares(SPREAD);

test("two browsers on plain http finish a verified game, with a debrief and a rematch", async ({
  baseURL,
}) => {
  const [host, guest] = [await newPlayer(baseURL), await newPlayer("")];
  const fetched = [];
  host.page.on("request", (request) => fetched.push(request.url()));
  await host.open("?spacing=apart");
  const hasLinkCode = async () => {
    const scripts = fetched.filter((url) => url.endsWith(".js"));
    const texts = await Promise.all(scripts.map(async (url) => (await fetch(url)).text()));
    return texts.some((text) => text.includes("createDataChannel"));
  };
  expect(await hasLinkCode()).toBe(false);
  await host.button("Friends").click();
  await host.button("Play a friend").click();
  const link = await read(host, "Invite link", /BSI/);
  expect(await hasLinkCode()).toBe(true);
  await expect(host.page.getByRole("img", { name: "QR code" })).toHaveAttribute("src", /svg/);
  expect((await new AxeBuilder({ page: host.page }).analyze()).violations).toEqual([]);

  await guest.open(link);
  const reply = await read(guest, "Reply code", /^BSR/);
  await expect(guest.page.getByText("Rules: No touching.")).toBeVisible();
  await paste(host, reply.slice(0, -9));
  await expect(host.page.getByText("cut off or altered")).toBeVisible();
  await paste(host, `Here it is: "${reply.replace(/.{40}/g, "$& ")}" thanks`);

  await begin(host, guest);
  await fireUntil([host, guest], [SHIP, SHIP], 34);
  for (const { lines, status } of [host, guest]) {
    await expect(status).toHaveText("Draw.");
    await expect(lines.last()).toHaveText(/^Verified/);
  }
  await guest.button("Debrief").click();
  await expect(guest.page.getByRole("slider", { name: "Shot" })).toHaveAttribute("max", "34");
  for (const player of [host, guest]) await player.button("Rematch").click();
  for (const { status } of [host, guest]) await expect(status).toHaveText("Place your fleet");
  expect(fetched.filter((url) => url.startsWith("http") && !url.startsWith(baseURL))).toEqual([]);
});

test("a friend with their own copy pastes the invite, and the game survives a reload", async () => {
  const [host, guest] = [
    await newPlayer("http://127.0.0.1:7410/"),
    await newPlayer("http://localhost:7410/"),
  ];
  const connect = async (inviter, other) => {
    await read(other, "Invite link", /BSI/);
    await paste(other, await read(inviter, "Invite link", /BSI/));
    await paste(inviter, await read(other, "Reply code", /^BSR/));
  };
  for (const player of [host, guest]) await player.open("?play=friend");
  await expect(host.page.getByText("works only on this computer")).toBeVisible();
  await connect(host, guest);
  await begin(host, guest);
  const lists = [SHIP, waterSquares(SPREAD)];
  await fireUntil([host, guest], lists, 7);

  await host.reload();
  await expect(host.page.getByText("unfinished game resumes")).toBeVisible();
  await expect(guest.page.getByText("The link to your friend was lost")).toBeVisible();
  await connect(guest, host);
  await expect(host.lines).toHaveCount(7);
  const hostFiredFirst = /^You/.test(await host.lines.first().textContent());
  await fireUntil([host, guest], lists, hostFiredFirst ? 33 : 34);
  await expect(host.status).toHaveText("You win.");
  await expect(guest.status).toHaveText("Friend wins.");
  await expect(guest.lines.last()).toHaveText(/^Verified/);
});

test("the chosen servers are still shown after a dropped link", async ({ baseURL }) => {
  // A server that never answers is enough, since one network needs none.
  const server = createSocket("udp4").bind().unref();
  await once(server, "listening");
  const list = `stun:${new URL(baseURL).hostname}:${server.address().port}`;
  const [host, guest] = [await newPlayer(baseURL), await newPlayer("")];
  const [field, box] = [
    host.page.getByLabel("STUN or TURN servers"),
    host.page.getByLabel("Across the internet"),
  ];
  await host.open("?play=friend");
  const first = await read(host, "Invite link", /BSI/);
  await host.page.getByText("Not on the same network?").click();
  await field.fill(list);
  await box.check();
  await expect(host.page.getByRole("textbox", { name: "Invite link" })).not.toHaveValue(first);
  await guest.open(await read(host, "Invite link", /BSI/));
  await paste(host, await read(guest, "Reply code", /^BSR/));
  await begin(host, guest);

  await guest.reload();
  await expect(host.page.getByText("The link to your friend was lost")).toBeVisible();
  await host.page.getByText("Not on the same network?").click();
  await expect(box).toBeChecked();
  await expect(field).toHaveValue(list);
  await box.uncheck();
  server.close();
});

test("the swap of codes and the game survive either page being frozen", async ({ baseURL }) => {
  const players = [await newPlayer(baseURL), await newPlayer("")];
  const [host, guest] = players;

  await host.open("?play=friend");
  const link = await read(host, "Invite link", /BSI/);
  const thawHost = await freeze(host);
  await guest.open(link);
  const reply = await read(guest, "Reply code", /^BSR/);
  const thawGuest = await freeze(guest);
  await thawHost();
  await paste(host, reply);
  await expect(host.page.getByText("their game is in the background")).toBeVisible();
  await thawGuest();

  await begin(host, guest);
  await fireUntil(players, [SHIP, SHIP], 1);
  const thawAgain = await freeze(host);
  await expect(guest.page.getByText("gone silent").first()).toBeVisible();
  await thawAgain();
  await fireUntil(players, [SHIP, SHIP], 3);
  await guest.say("resign");
  for (const { lines } of players) await expect(lines.last()).toHaveText(/^Verified/);
});

test("while a reply waits to be pasted, its browser goes on calling the inviter", async ({ baseURL }) => {
  // Behind a router that drops the calls, an inviter is just a port that never answers.
  const inviter = createSocket("udp4").bind();
  await once(inviter, "listening");
  const candidates = [{ address: new URL(baseURL).hostname, port: inviter.address().port }];
  const contact = { user: "user", password: "p".repeat(24), fingerprint: "ab".repeat(32), candidates };
  const code = writeCode({
    kind: "invite",
    token: "00000001",
    rules: CLASSIC,
    usesIceServers: false,
    contact,
  });
  const guest = await newPlayer(baseURL);
  await guest.open(`#invite=${code}`);
  await read(guest, "Reply code", /^BSR/);

  // Left to itself, Chromium gives up after 15 s.
  const patienceEnds = Date.now() + 17_000;
  for await (const _ of on(inviter, "message")) if (Date.now() > patienceEnds) break;
  inviter.close();
  await expect(guest.page.getByText("Send this code back")).toBeVisible();
});
