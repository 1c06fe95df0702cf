import logo from "../../assets/logo.svg";
import { BOT_NAMES, type BotName, modeOf } from "../game";
import { capital, houseRuleNames, nameOf } from "../text";
import type { Dialog } from "./dialogs/dialog";
import { button, element, setText } from "./dom";
import type { Controls, Part } from "./part";

const BLURBS: Readonly<Record<BotName, string>> = {
  cadet: "Fires blind",
  lieutenant: "Follows up a hit",
  captain: "Hunts with a plan",
  admiral: "Learns your habits",
};

const ARROWS: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

type Menus = Readonly<Record<"watch" | "records" | "rules" | "help" | "settings", Dialog>>;

function opponentCard({ app }: Controls, bot: BotName, rank: number): HTMLElement {
  const stripes = Array.from({ length: rank + 1 }, () => element("i"));
  const card = button("", () => app.send({ type: "play", opponent: bot }), { class: "opponent" });
  card.append(
    element("span", { class: "stripes" }, ...stripes),
    element("strong", {}, capital(bot)),
    " ",
    element("small", {}, BLURBS[bot]),
  );
  return card;
}

export function title(controls: Controls, menus: Menus): Part {
  const { app } = controls;
  const resume = button("Resume", () => app.send({ type: "continue" }), { class: "primary resume" });
  const house = element("small", { class: "house" });
  const node = element(
    "div",
    { class: "title" },
    element("h1", {}, element("img", { src: logo, alt: "Battleship" })),
    resume,
    element("h2", {}, "Choose your opponent", house),
    element(
      "div",
      { class: "opponents" },
      ...BOT_NAMES.map((bot, rank) => opponentCard(controls, bot, rank)),
    ),
    element(
      "div",
      { class: "buttons more" },
      button("Two players", () => app.send({ type: "play", opponent: "two" })),
      button("Play a friend", () => app.send({ type: "invite" })),
      button("Watch", menus.watch.open),
    ),
    element(
      "div",
      { class: "buttons links" },
      button("House rules", menus.rules.open),
      button("Records", menus.records.open),
      button("Help", menus.help.open),
      button("Settings", menus.settings.open),
    ),
  );

  addEventListener("keydown", ({ key, target }) => {
    const step = ARROWS[key];
    const isOurs = target === document.body || (target instanceof Node && node.contains(target));
    if (!step || node.hidden || !isOurs) return;
    const buttons = [...node.querySelectorAll("button")].filter(({ hidden }) => !hidden);
    const at = target instanceof HTMLButtonElement ? buttons.indexOf(target) + step : 0;
    buttons.at(at % buttons.length)?.focus();
  });

  return {
    nodes: [node],
    render({ screen, unfinished, settings }) {
      setText(house, houseRuleNames(settings).join(" · "));
      node.hidden = screen !== "title";
      resume.hidden = !unfinished;
      if (!unfinished) return;
      const against = modeOf(unfinished.players) === "solo" ? nameOf(unfinished, 1) : "two players";
      setText(resume, `Resume: ${against}, round ${unfinished.round}`);
    },
  };
}
