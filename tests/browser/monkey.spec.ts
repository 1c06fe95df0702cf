import { pick, seeded } from "../../src/engine";
import { LANGUAGES } from "../../src/platform/words/languages";
import { expectCanvasAlive } from "../support/canvas";
import { SQUARES } from "../support/fixtures";
import { expect, test } from "../support/page";
import { catchGame, pressBeforeFirstFrame } from "../support/probes";
import { SCREENS, watchScreens } from "../support/screens";
import { allMissionsOpen } from "../support/unlocked";

// MONKEY_ACTIONS=100000 makes a long run of it, shared among these seeds.
const SEEDS = [1, 2];
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 340) / SEEDS.length;
/** After this many actions, the game is checked and the monkey is led to another screen or language. */
const STAY = 50;
const IN_EACH_LANGUAGE = LANGUAGES.map((name) => ({ name, selector: `[lang=${name}] #hud *` }));
const PLACES = [...SCREENS, ...IN_EACH_LANGUAGE];
const IS_LONG = ACTIONS > PLACES.length * STAY;

const SIZES = [
  [360, 640],
  [640, 360],
  [360, 340],
  [500, 700],
  [840, 560],
].map(([width, height]) => ({ width, height }));
const KEYS = [
  "Escape",
  "Enter",
  "Enter",
  " ",
  "Tab",
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
  "r",
  "x",
  "Backspace",
];
const LINES =
  `play cadet, play admiral, play captain, play two, watch, yes, yes, no, random, random, ready, ready, continue,
  continue, clear, rotate sub, peek, hint, draw board, shots, help, resign, rematch, same fleet, see boards, result, debrief, back, step, pause, quit,
  pace instant, pace instant, pace fast, rules salvo, rules again apart, rules first, rules classic, forget,
  puzzle, puzzle 2026-12-21, water row 2, ship C3, redo, assist, miss, C3 hit, sunk, undo,
  arcade, sonar C3, strike E5, torpedo row 4 from left, campaign, mission 3, mission 12, next, retry, both,
  patrol, patrol, plot destroyer B2 across, plot cruiser C3 down, take 1, take 2 drop 1, skip, sail 1, sail 2, status,
  rules echo, play echo captain, challenge, continue 2, try shot 2, variant quick, variant islands, variant sea battle, board 12x7, variant classic`.split(
    /,\s+/,
  );

/** Each stored game, with how many moves it has. */
const savedMoves = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => /^(battleship\.(game|challenge)|aside)\./.test(key))
      .map(([key, text]) => [key, JSON.parse(text)])
      .map(([key, document]) => [key, (document.save ?? document).moves?.length]),
  );

test.use({ hasTouch: true });

for (const seed of SEEDS) {
  test(`a monkey (seed ${seed}) causes no error, no frozen canvas, no stuck phase and no lost game`, async ({
    game,
    page,
    origin,
  }) => {
    test.setTimeout(60_000 + ACTIONS * 500);
    const random = seeded(seed);
    const seen = new Set();
    const any = (items) => pick(items, random);
    const spot = () => ({
      x: random() * page.viewportSize().width,
      y: random() * page.viewportSize().height,
    });
    const click = ({ x, y }, options) => page.mouse.click(x, y, options);

    /** Waiting for the page between a key's going down and its coming up would double the cost. */
    const press = (key) => Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);

    async function enter(line) {
      await press("q");
      await page.evaluate(() => document.activeElement.select?.());
      await page.keyboard.insertText(line);
      await press("Enter");
    }

    async function pressSomething() {
      const boxes = await page.evaluate(() =>
        [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, input")]
          .map((node) => node.getBoundingClientRect().toJSON())
          .filter(({ width }) => width > 1),
      );
      const box = boxes.length > 0 && any(boxes);
      if (box) await click({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    }

    /** Clicks and presses keys from the first byte of the page until the game is drawn. */
    async function loadImpatiently(navigation) {
      await navigation;
      // A stream of its own, since the number of presses depends on how long loading takes.
      const early = seeded(seed);
      const { width, height } = page.viewportSize();
      do {
        await page.mouse.click(early() * width, early() * height);
        await press(pick(["ArrowDown", "ArrowRight", "Escape", "Tab"], early));
      } while (await page.evaluate(() => !window.game || Boolean(document.querySelector("#splash"))));
      await expectCanvasAlive(page);
    }

    async function reload() {
      const before = await savedMoves(page);
      await loadImpatiently(page.reload({ waitUntil: "commit" }));
      const after = new Map(await savedMoves(page));
      for (const [key, moves] of before) expect(after.get(key), key).toBeGreaterThanOrEqual(moves);
      expect([...after.keys()].filter((key) => key.startsWith("aside."))).toEqual([]);
    }

    /** Whatever state it is in, the game must come round to wanting something of a person. */
    async function expectLife() {
      for (const key of ["Shift", "Escape", "Escape"]) await press(key);
      const busyStatus = () =>
        page.evaluate(() =>
          document.querySelector(".speed, .hand-over, .placing, [inert]")
            ? undefined
            : document.querySelector("[data-screen=match] .headline:not(.yours)")?.textContent,
        );
      await expect.poll(busyStatus, { intervals: [50] }).toBeUndefined();
      await expectCanvasAlive(page);
    }

    async function visit({ name, words, lines }) {
      const language = lines ? words && "en" : name;
      if (language && language !== (await page.locator("html").getAttribute("lang")))
        await game.open(`?lang=${language}`);
      while (await page.locator("dialog[open]").count()) await press("Escape");
      await page.evaluate(() => document.activeElement.blur());
      for (const line of lines ? ["quit", ...lines] : []) await enter(line);
      if (IS_LONG) await expect.poll(() => [...seen], { timeout: 30_000 }).toContain(name);
    }

    const actions = [
      [8, () => page.touchscreen.tap(...Object.values(spot()))],
      [28, () => click(spot(), { button: random() < 0.1 ? "right" : "left", clickCount: any([1, 1, 2]) })],
      [6, () => game.drag(spot(), spot())],
      [32, () => press(any(KEYS))],
      [8, pressSomething],
      [10, () => enter(any(LINES))],
      [7, () => enter(Array.from({ length: any([1, 1, 1, 5]) }, () => any(SQUARES)).join(" "))],
      [0.7, () => page.setViewportSize(any(SIZES))],
      [0.3, reload],
    ].flatMap(([weight, action]) => Array(Math.round(weight * 10)).fill(action));

    // Local play only: a peer connection must not be opened outside the isolated network tests.
    await page.addInitScript(() => Reflect.deleteProperty(window, "RTCPeerConnection"));
    await page.emulateMedia({ reducedMotion: seed % 2 ? "reduce" : "no-preference" });
    await page.setViewportSize({ width: 360, height: 640 });
    for (const probe of [catchGame, pressBeforeFirstFrame]) await page.addInitScript(probe);
    await page.exposeFunction("sawScreen", (name) => seen.add(name));
    await page.addInitScript(watchScreens, PLACES);
    await page.addInitScript((entries) => {
      for (const [key, text] of Object.entries(entries)) localStorage[key] ??= text;
    }, allMissionsOpen());
    const query = `?play=${seed % 2 ? "two" : "admiral"}&seed=${seed}&pace=instant`;
    await loadImpatiently(page.goto(`${origin}${query}`, { waitUntil: "commit" }));
    // The seeds take the screens from opposite ends, so that a short run sees more of them.
    const route = [...(seed % 2 ? SCREENS : SCREENS.toReversed()), ...IN_EACH_LANGUAGE];
    for (let action = 1; action <= ACTIONS; action++) {
      await any(actions)();
      if (action % STAY !== 0) continue;
      await expectLife();
      if (action < ACTIONS) await visit(route.shift() ?? any(PLACES));
    }
    if (IS_LONG) expect([...seen].toSorted()).toEqual(PLACES.map(({ name }) => name).toSorted());
    await reload();
  });
}
