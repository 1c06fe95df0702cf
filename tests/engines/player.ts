import { expect } from "@playwright/test";
import { dockedAt } from "../support/dock";
import type { Driver } from "./driver";

/** Only guards against a hang, on the slowest of machines. */
export const PATIENCE = 90_000;

/** Runs in the page. The middle of a button, once a press there would reach it. */
async function middleOfButton(name) {
  const root = document.querySelector("dialog[open]") ?? document;
  const button = [...root.querySelectorAll("button:enabled")].find(
    (each) => (each.ariaLabel ?? each.textContent).trim() === name && each.checkVisibility(),
  );
  if (!button) return null;
  const isArriving = ({ effect, playState }) =>
    playState === "running" && effect.target.contains(button) && effect.getTiming().iterations < Infinity;
  if (document.getAnimations().some(isArriving)) return null;
  button.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button.getBoundingClientRect();
  const middle = { x: x + width / 2, y: y + height / 2 };
  return button.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : null;
}

/** A player at a driver's page, who knows only what the page shows. */
export function playerWith(driver: Driver) {
  const poll = (read, message) => expect.poll(read, { message, intervals: [50], timeout: PATIENCE });
  const texts = (selector) =>
    driver.evaluate(
      (all) => [...document.querySelectorAll(all)].map((node) => node.ariaLabel ?? node.textContent),
      selector,
    );
  const cell = (grid, square) => `[aria-label="${grid}"] [aria-label^="${square},"]`;

  /** Waits until a script in the page has an answer. */
  async function until(message, script, ...values) {
    let answer = null;
    await poll(async () => (answer = await driver.evaluate(script, ...values)), message).toBeTruthy();
    return answer;
  }

  const ready = () => until("the game starts", () => !document.getElementById("splash"));
  const box = (selector) =>
    until(selector, (one) => document.querySelector(one)?.getBoundingClientRect().toJSON(), selector);

  async function middleOf(selector) {
    const { x, y, width, height } = await box(selector);
    return { x: x + width / 2, y: y + height / 2 };
  }

  const centre = (grid, square) => middleOf(cell(grid, square));

  async function clickAt(point) {
    await driver.move(point);
    await driver.press();
    await driver.release();
  }

  /** Waits until something that the selector finds has this label or text. */
  const sees = (selector, text) =>
    poll(() => texts(selector), selector).toContainEqual(
      typeof text === "string" ? expect.stringContaining(text) : expect.stringMatching(text),
    );

  return {
    driver,
    until,
    box,
    middleOf,
    centre,
    clickAt,
    sees,
    seesStatus: (text) => sees("[role=status]", text),
    seesLine: (text) => sees("[role=log] p", text),
    seesSquare: (grid, square, text) => sees(cell(grid, square), text),
    status: async () => (await texts("[role=status]"))[0],
    lines: () => texts("[role=log] p"),
    async open(url) {
      await driver.goto(url);
      await ready();
    },
    async reload() {
      await driver.reload();
      await ready();
    },
    say: (...lines) => driver.type(lines.map((line) => `${line}\n`).join("")),
    press: async (name) => clickAt(await until(`the button ${name}`, middleOfButton, name)),
    click: async (grid, square) => clickAt(await centre(grid, square)),
    docked: async (id, length) =>
      dockedAt(await driver.evaluate(() => ({ width: innerWidth, height: innerHeight })), id, length),
    async drag(from, to, onTheWay = async () => {}) {
      await driver.move(from);
      await driver.press();
      await driver.move({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
      await driver.move(to);
      await onTheWay();
      await driver.release();
    },
    /** The mean colour of a patch of the screen, as red, green and blue. */
    colourAt: async ({ x, y }) =>
      driver.evaluate(
        async (picture, left, top) => {
          const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
          await image.decode();
          const pen = document.createElement("canvas").getContext("2d");
          pen.drawImage(image, left, top, 4, 4, 0, 0, 4, 4);
          const { data } = pen.getImageData(0, 0, 4, 4);
          return [0, 1, 2].map((c) => data.reduce((sum, v, i) => (i % 4 === c ? sum + v : sum), 0) / 16);
        },
        await driver.screenshot(),
        Math.round(x) - 2,
        Math.round(y) - 2,
      ),
  };
}
