import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { OLDEST_BROWSERS } from "../../../scripts/build/browsers";
import { tooNewInCss, tooNewInScript } from "../../support/compatibility";

const read = (path) => readFileSync(path, "utf8");
const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

/** iOS lists these as missing, having no mouse pointer to change. */
const HARMLESS = ["cursor: pointer", "cursor: crosshair", "cursor: not-allowed"];

test("the built styles use nothing that the oldest browsers lack", () => {
  const inline = [...read("dist/web/index.html").matchAll(/<style>(.*?)<\/style>/gs)].map(([, text]) => text);
  const sheets = filesIn("dist/web", /\.css$/).map(read);
  expect(sheets).not.toEqual([]);
  expect(tooNewInCss([...inline, ...sheets].join("\n")).filter((use) => !HARMLESS.includes(use))).toEqual([]);
});

test("nor does the page's source", () => {
  const uses = filesIn("src", /^(?!cli).*\.tsx?$/).flatMap((file) =>
    tooNewInScript(read(file)).map((use) => `${file}: ${use}`),
  );
  expect(uses).toEqual([]);
});

test.each([
  ["a:has(b) { color: red }", ":has"],
  ["a { width: round(1.5px, 1px) }", "round()"],
  ["a { --i: sibling-index() }", "sibling-index()"],
  ["a { align-content: safe end }", "align-content: safe"],
  ["a::backdrop { color: var(--a) }", "var() in ::backdrop"],
  ["a { color: rgb(from red r g b) }", "rgb(from)"],
  ["a { field-sizing: content }", "field-sizing"],
  ["@supports (color: red) { a { field-sizing: content } }", "field-sizing"],
  ["a { height: 1lh }", "lh"],
  ["@starting-style { a { opacity: 0 } }", "@starting-style"],
])("%s would be caught", (text, use) => expect(tooNewInCss(text)).toContain(use));

test.each([
  "AbortSignal.any([])",
  "URL.canParse(text)",
  "node.checkVisibility()",
  "new CloseWatcher()",
  "requestIdleCallback(work)",
  "navigator.userActivation.isActive",
])("%s would be caught", (text) => expect(tooNewInScript(text)).not.toEqual([]));

test("the README names the oldest browsers", () => {
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  for (const name of [`Edge ${chrome}`, `Firefox ${firefox}`, `Safari ${safari}`])
    expect(read("README.md")).toContain(name);
});
