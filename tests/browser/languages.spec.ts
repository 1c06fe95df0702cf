import { readFileSync } from "node:fs";
import { shipsIn } from "../../src/engine";
import { t as adviserWords } from "../../src/modes/adviser/words";
import { t as campaignWords } from "../../src/modes/campaign/words";
import { coursesTo, firstCourse, fleetFor, MINE, TUNING } from "../../src/modes/patrol/rules";
import { t as patrolWords } from "../../src/modes/patrol/words";
import { t as puzzleWords } from "../../src/modes/puzzle/words";
import { setLanguage } from "../../src/platform/words/catalogue";
import { LANGUAGES } from "../../src/platform/words/languages";
import { t } from "../../src/shell/words";
import { placing, SPREAD } from "../support/fixtures";
import { expect, test } from "../support/page";
import { scout } from "../support/scout";
import { textFaults } from "../support/textFaults";

const plan = scout("cadet", 3, SPREAD);
const PATROL_SEED = 7;
const sample = (name) => readFileSync(`tests/data/stored/${name}.txt`, "utf8").trim();

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
/** Letters grow with the screen and the layout changes, so the smallest is not always the tightest. */
const DEVICES = [
  ["a small phone", phone(360, 640), LANGUAGES],
  ["a tall phone", phone(390, 780), ["ru"]],
  ["a desktop", { viewport: { width: 1280, height: 800 } }, ["de"]],
];
/** These take the short walk through the hardest screens. */
const TIGHT_DEVICES = [
  ["a narrow phone", phone(360, 640), ["de"]],
  ["a phone on its side", phone(640, 360), ["de"]],
  ["a low laptop", { viewport: { width: 1366, height: 650 } }, ["ru"]],
];

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Fixes the game's own chance, and gives it a peer connection that finds an address and contacts nobody. */
function isolate() {
  crypto.getRandomValues = (array) => array.fill(3);
  window.RTCPeerConnection = class extends EventTarget {
    localDescription = {
      sdp: [
        "a=ice-ufrag:abcd",
        `a=ice-pwd:${"a".repeat(24)}`,
        `a=fingerprint:sha-256 ${Array(32).fill("AB").join(":")}`,
        "a=candidate:1 1 udp 1 192.0.2.1 5000 typ host",
        "",
      ].join("\r\n"),
    };
    createDataChannel = () => new EventTarget();
    setLocalDescription = async () => this.dispatchEvent(new Event("icecandidate"));
    close() {}
  };
}

function stopDrawing() {
  window.requestAnimationFrame = () => 0;
}

/** The page hears of a change of size only in the next frame. Observers are told in order, so this one is told last. */
async function layoutSettled() {
  await document.fonts.ready;
  await new Promise((done) =>
    new ResizeObserver((_, observer) => done(observer.disconnect())).observe(document.documentElement),
  );
}

/** Steps go straight to the page's handlers: other tests press for real, and this walk is long. */
function walkerAt(page, language) {
  const press = (name) => page.locator("button", { hasText: name }).last().dispatchEvent("click");
  const say = (...lines) =>
    page.locator(".command input").evaluate(async (input, all) => {
      for (const line of all) {
        input.value = line;
        input.dispatchEvent(new Event("input", { bubbles: true }));
        input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
        await new Promise((done) => setTimeout(done));
      }
    }, lines);

  /** Waits for `selector`, which shows that the screen has come. Set PICTURES to a folder to see each one. */
  async function check(screen, selector) {
    await page.locator(selector).first().waitFor({ timeout: 20_000 });
    await page.evaluate(layoutSettled);
    expect.soft(await page.evaluate(textFaults), screen).toEqual([]);
    if (!process.env.PICTURES) return;
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    await page.screenshot({
      path: `${process.env.PICTURES}/${page.viewportSize().width}-${language}-${screen}.png`,
    });
  }

  async function checkDialog(screen, opener, selector = "dialog") {
    await press(opener);
    await check(screen, selector);
    await page.locator("dialog .card-head button").first().dispatchEvent("click");
  }
  return { page, press, say, check, checkDialog };
}

async function title({ page, press, check, checkDialog }) {
  await check("title", ".title");
  for (const name of ["help", "settings", "watch"]) await checkDialog(name, t.title[name]);
  await press(t.variant.echo);
  await check("echo", ".title");
  await press(t.variant.arcade);
  await checkDialog("arcade", t.titleScreen.arcade.weapons);
  await page.locator(".ways button").first().dispatchEvent("click");
  await checkDialog("friends", t.titleScreen.friends.blurb);
  await page.locator(".chosen-game").dispatchEvent("click");
  await check("new game", ".presets");
  await checkDialog("editor", t.newGame.design, "dialog [role=grid]");
  await press(t.button.close);
}

async function battle({ page, press, say, check, checkDialog }) {
  await say("play cadet");
  await check("placement", ".placing");
  await say(...placing(SPREAD), "ready", ...plan.win.slice(0, 6).map((square) => `fire ${square}`));
  await check("battle", ".headline.yours");
  await say(`fire ${plan.win[0]}`);
  await check("refusal", "[role=alert]:not(:empty)");
  await say("help");
  await check("commands", ".sheet");
  await say("play admiral");
  await check("question", ".question");
  await say("no");
  await press(t.button.menu);
  await check("menu", "dialog");
  await checkDialog("resign", t.resign.confirm, "dialog .buttons");
  await say(...plan.win.slice(6).map((square) => `fire ${square}`));
  await check("victory", ".ending");
  await say("debrief");
  await check("debrief", ".lesson");
  await press(t.lessons.everyShot);
  await say("step");
  await check("replay", "#game:not(.overview)");
  await say("quit");
  await checkDialog("records", t.title.records, "dialog li");
  await page.locator(".title").waitFor();
}

async function otherGames({ page, press, say, check }) {
  // A game's id is drawn by chance too: with the victory's, the defeat would show its high score.
  await page.evaluate(() => Object.assign(crypto, { getRandomValues: (array) => array.fill(4) }));
  await say("arcade", "random", "ready", "fire A1", "fire C3", "fire E5");
  await check("arsenal", ".arsenal");
  await say("resign");
  await check("defeat", ".ending");
  await say("play two", "random", "ready");
  await check("hand-over", ".hand-over");
  await say("continue", "random", "ready", "fire A1");
  await check("two players", ".headline.yours");
  await say("resign", "watch", "pause");
  await check("watching", ".speed");
  await say("play friend");
  await page.locator("dialog summary").dispatchEvent("click");
  await check("invite", ".sharing");
  await press(t.button.cancel);
  await say("challenge", "random", "ready");
  await check("challenge link", ".link-card");
  await page.evaluate((code) => location.assign(`#challenge=${code}`), sample("challenge-v1"));
  await check("challenge", ".headline:has-text('Ann')");
  await say("random", "ready", "fire A1", "resign");
  await check("challenge result", ".share-control");
}

/** The longest names, the most rules and the largest board. */
async function extremes({ page, press, say, check }) {
  await press(t.title.settings);
  await check("names", ".names");
  for (const input of await page.locator(".names input").all()) {
    await input.fill("W".repeat(12));
    await input.blur();
  }
  await page.locator("dialog .card-head button").first().dispatchEvent("click");
  await say("play two");
  await check("wide names placing", ".placing");
  await say("random", "ready");
  await check("wide names hand-over", ".hand-over");
  await say("continue", "random", "ready", "fire A1");
  await check("wide names", ".headline.yours");
  await say("resign");
  await check("wide names result", ".ending");
  await say("quit", "board 12x12", "rules arsenal", "rules apart", "rules first", "rules hit", "rules echo");
  await page.locator(".chosen-game").dispatchEvent("click");
  await check("most rules chosen", ".presets");
  await page.locator("button.preset").dispatchEvent("click");
  await check("largest editor", "dialog [role=grid]");
  await page.locator("dialog .card-head button").first().dispatchEvent("click");
  await press(t.button.close);
  await say("play lieutenant", "random", "ready", "fire A1");
  await check("most rules", ".arsenal");
  await say("help");
  await check("most rules commands", ".sheet");
  await say("resign");
  await check("most rules result", ".ending");
  await say("quit");
}

async function campaign({ page, say, check }) {
  await say("campaign");
  for (const number of Object.keys(campaignWords.campaign.missions).keys()) {
    await check(`briefing ${number + 1}`, ".briefing-card");
    await page.locator("body").dispatchEvent("keydown", { key: "ArrowRight" });
  }
  await say("mission 1");
  await check("mission placement", ".placing");
  await say("random", "ready", "fire A1");
  await check("mission", ".headline.yours");
  await say("resign");
  await check("mission result", ".ending");
}

async function activities({ press, say, check, checkDialog }) {
  await say("puzzle");
  await check("puzzle", "[data-page=puzzle] [role=grid]");
  await say("hint");
  await check("puzzle hint", ".bar .primary");
  await checkDialog("puzzle rules", puzzleWords.puzzle.button.rules);
  await checkDialog("puzzle days", puzzleWords.puzzle.button.days);
  await say("quit", "assist");
  await check("adviser", ".adviser-call .column");
  await checkDialog("adviser game", adviserWords.adviser.variant);
  await say("A1 hit", "B1 hit", "C1");
  await press(adviserWords.adviser.answer.sunk);
  await check("adviser ships", ".adviser-call .ships");
  await say("quit");
}

/** As far as the second flagship, by the harder courses, so that the slots are full and two traits are stated. */
async function patrol({ page, press, say, check }) {
  const setup = { seed: PATROL_SEED, grade: 1, vessel: "corvette", tuning: TUNING };
  const plotsIn = (sea) =>
    shipsIn(fleetFor(setup, sea === 1 ? firstCourse(setup) : coursesTo(setup, sea)[1]))
      .filter(({ ship }) => ship !== MINE)
      .map(({ ship, from, direction }) => `plot ${ship} ${from} ${direction}`);
  await say("patrol");
  for (let sea = 1; sea < 6; sea++) {
    await check(`sea ${sea}`, ".sea-hull");
    await say(...plotsIn(sea));
    await check(`refits ${sea}`, ".between");
    await say("take 1");
    await check(`courses ${sea}`, ".between.past-offer");
    await say("sail 2");
  }
  await check("flagship", ".sea-hull");
  await page.locator(".sea-ship button").first().dispatchEvent("click");
  await check("plot", ".sea-ship [aria-pressed=true]");
  await say("resign");
  await check("patrol ending", ".final-lesson");
  await press(patrolWords.patrolPort.title);
  await check("port", ".patrol-frame:not(.patrol-ending)");
}

async function attract({ page, check }) {
  for (const [slide, selector] of [
    ["logo", ".slide-logo"],
    ["battle", ".attract-talk"],
    ["scores", ".slide-scores"],
    ["dare", ".slide-dare"],
  ]) {
    while (!(await page.locator(selector).isVisible())) await page.clock.fastForward(3000);
    await check(`attract ${slide}`, selector);
  }
}

function testScreens(parts, device, language, { subject = "text", query = "" }) {
  test(`${subject} fits ${device} in ${language}`, async ({ game, page }) => {
    await setLanguage(language);
    await page.addInitScript(isolate);
    await page.clock.install({ time: new Date("2026-12-23T12:00") });
    await game.open(`?lang=${language}&pace=instant${query}`);
    if (!process.env.PICTURES) await page.evaluate(stopDrawing);
    const walker = walkerAt(page, language);
    for (const part of parts) await test.step(part.name, () => part(walker));
  });
}

for (const [devices, parts, walk = {}] of [
  [DEVICES, [title, battle, otherGames, campaign, activities, attract]],
  [TIGHT_DEVICES, [extremes]],
  [
    [...DEVICES, ...TIGHT_DEVICES.slice(1)],
    [patrol],
    { subject: "a patrol's text", query: `&seed=${PATROL_SEED}` },
  ],
])
  for (const [device, options, languages] of devices)
    test.describe(() => {
      test.use(options);
      for (const language of languages) testScreens(parts, device, language, walk);
    });

test("planted faults are found, and text that scrolls or is hidden is not one", async ({ page }) => {
  await page.setContent(`
    <p style="width: 40px; overflow: hidden; white-space: nowrap">Too long a line</p>
    <p style="width: 40px; height: 20px; overflow: hidden">Too many lines</p>
    <button style="width: 40px">Schlachtschiff</button>
    <p style="width: 40px; overflow-wrap: anywhere">Kanonenboot</p>
    <p>Under<span style="margin-left: -20px">Over</span></p>
    <input style="width: 40px" placeholder="Too long a hint">
    <p style="width: 90px; height: 20px; overflow: auto">These lines can all be scrolled to</p>
    <p>Shown<span style="margin-left: -20px; visibility: hidden">Hidden</span></p>
    <p style="font-size: 7px">Small print</p>
    <p style="display: flex; width: 20px"><button style="position: relative">Leave</button></p>
    <div class="sheet"><div class="card" style="height: 9px; overflow: auto"><h2>Long</h2></div></div>`);
  expect(await page.evaluate(textFaults)).toEqual([
    "cut off: Too long a line",
    "cut off: Too many lines",
    "out of its box: Schlachtschiff",
    "broken word: Kanonenboot",
    "tiny: Small print",
    "overlap: Under | Over",
    "out of its row: Leave",
    "scrolls with no sign: Long",
    "cut off: Too long a hint",
  ]);
});
