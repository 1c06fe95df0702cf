import logo from "../../assets/logo.svg";
import { BOT_NAMES, type BotName, modeOf } from "../game";
import { capital, nameOf } from "../text";
import { button, element, setText } from "./dom";
import type { Controls, Part } from "./part";

const BLURBS: Readonly<Record<BotName, string>> = {
  cadet: "Fires blind",
  lieutenant: "Follows up a hit",
  captain: "Hunts with a plan",
};

export interface TitleMenus {
  readonly watch: () => void;
  readonly help: () => void;
  readonly settings: () => void;
}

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

export function title(controls: Controls, menus: TitleMenus): Part {
  const { app } = controls;
  const resume = button("Resume", () => app.send({ type: "continue" }), { class: "primary resume" });
  const node = element(
    "div",
    { class: "title" },
    element("h1", {}, element("img", { src: logo, alt: "Battleship" })),
    resume,
    element("h2", {}, "Choose your opponent"),
    element(
      "div",
      { class: "opponents" },
      ...BOT_NAMES.map((bot, rank) => opponentCard(controls, bot, rank)),
    ),
    element(
      "div",
      { class: "buttons more" },
      button("Two players", () => app.send({ type: "play", opponent: "two" })),
      button("Watch", menus.watch),
      button("Help", menus.help),
      button("Settings", menus.settings),
    ),
  );

  return {
    nodes: [node],
    render({ screen, unfinished }) {
      node.hidden = screen !== "title";
      resume.hidden = !unfinished;
      if (!unfinished) return;
      const against = modeOf(unfinished.players) === "solo" ? nameOf(unfinished, 1) : "two players";
      setText(resume, `Resume: ${against}, round ${unfinished.round}`);
    },
  };
}
