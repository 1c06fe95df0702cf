import { readFileSync } from "node:fs";
import { decodeChallenge, encodeChallenge } from "../../src/modes/challenge/link";

const sample = (name) => readFileSync(`tests/data/stored/${name}.txt`, "utf8").trim();
const replay = (name) => `https://a.test/#replay=${sample(name)}`;
/** Each has an id of its own, since nobody may play both sides of one challenge. */
const challenge = (name, id) =>
  `https://a.test/#challenge=${encodeChallenge({ ...decodeChallenge(sample(name)).value, id })}`;
const classic = ["rules classic", "variant classic", "pace instant"];
const start = (line) => [...classic, line, "yes", "random", "ready"];

/** Each screen: what shows it, any English words in that, and the lines that lead to it from the title. */
export const SCREENS = [
  { name: "arsenal", selector: "[data-screen=match] .arsenal", lines: start("arcade cadet") },
  { name: "patrol", selector: ".at-sea", lines: ["patrol", "rematch", "yes"] },
  {
    name: "echo",
    selector: "[role=log]",
    words: "Echo",
    lines: [...start("play echo cadet"), "A1", "J10", "A10"],
  },
  { name: "patrol ending", selector: ".patrol-ending", lines: ["patrol", "rematch", "A1", "resign"] },
  { name: "mission", selector: ".goal-strip", lines: start("mission 7") },
  {
    name: "practice",
    selector: ".round",
    words: "Practice",
    lines: [replay("replay-v1"), "try shot 3"],
  },
  { name: "challenge", selector: ".link-card", lines: start("challenge") },
  { name: "hunt", selector: ".round", words: "Challenge from", lines: [challenge("challenge-v1", 1)] },
  {
    name: "reply",
    selector: "[role=log]",
    words: "Bo fires",
    lines: [challenge("challenge-reply-v1", 2), "J10"],
  },
  {
    name: "placement",
    selector: ".placing[data-screen=match]",
    lines: ["variant islands", "play captain", "yes"],
  },
  { name: "hand-over", selector: ".hand-over", lines: start("play two") },
  { name: "watch", selector: "[data-screen=match] .speed", lines: ["watch"] },
  { name: "ending", selector: ".ended", lines: [...start("play cadet"), "resign"] },
  { name: "debrief", selector: "[data-screen=debrief]", lines: [replay("replay-v2")] },
  { name: "campaign", selector: "[data-page=campaign] .briefing", lines: ["campaign"] },
  { name: "adviser", selector: "[data-page=adviser] [role=grid]", lines: ["assist"] },
  { name: "puzzle", selector: "[data-page=puzzle] [role=grid]", lines: ["puzzle"] },
  { name: "title", selector: "[data-screen=title]", lines: [] },
  { name: "attract", selector: "[data-screen=attract]", lines: [] },
];

/** Runs in the page, and tells `window.sawScreen` of each screen when it first shows. */
export function watchScreens(screens) {
  const unseen = new Set(screens);
  new MutationObserver(() => {
    for (const screen of unseen) {
      if (!document.querySelector(screen.selector)?.textContent.includes(screen.words ?? "")) continue;
      unseen.delete(screen);
      window.sawScreen(screen.name);
    }
  }).observe(document, { childList: true, characterData: true, subtree: true, attributeFilter: ["class"] });
}
