import { botFaced, highScorePlace, INITIALS, type MatchView, type Score, scoreOf } from "../game";
import { nameOf, points } from "../text";
import { button, element, position, setText } from "./dom";
import type { Controls, Part } from "./part";

export function scoreIn({ players, waters, result }: MatchView): Score | undefined {
  const bot = botFaced(players);
  return bot && scoreOf(bot, waters[1].shots, waters[0].shots, result);
}

const figure = (name: string, value: string): HTMLElement =>
  element("div", {}, element("dt", {}, name), element("dd", {}, value));

/** The score at the end of a game against a bot, and the initials for a high score. */
export function tally({ app }: Controls): Part {
  const [sums, remark] = [element("dl"), element("span")];
  const initials = element("input", {
    type: "text",
    class: "line",
    maxlength: 3,
    placeholder: "···",
    "aria-label": "Initials",
    autocapitalize: "characters",
  });
  initials.addEventListener("input", () => {
    initials.value = [...initials.value.toUpperCase()]
      .filter((letter) => INITIALS.test(letter))
      .slice(0, 3)
      .join("");
    app.send({ type: "initials", initials: initials.value });
  });
  let [shown, closed] = ["", ""];
  function close(): void {
    closed = shown;
    node.hidden = true;
  }
  initials.addEventListener("keydown", ({ key }) => key === "Enter" && close());
  const node = element(
    "section",
    { class: "panel tally", "aria-label": "Score" },
    sums,
    element("div", { class: "buttons" }, remark, initials, button("Done", close)),
  );

  return {
    nodes: [node],
    arrange: (layout) => position(node, layout.tally),
    render(view) {
      const { screen, match, records } = view;
      const score = screen === "match" && match.result ? scoreIn(match) : undefined;
      node.hidden = !score || closed === match.id;
      if (!score) return;
      const place = highScorePlace(view);
      const unranked = match.hinted ? "Hints were used: no high score." : "";
      setText(remark, place ? `High score, number ${place}! Your initials:` : unranked);
      initials.hidden = !place;
      if (place && document.activeElement !== initials)
        initials.value = records.highScores[place - 1]?.initials ?? "";
      if (shown === match.id) return;
      shown = match.id;
      sums.replaceChildren(
        figure("Hits", points(score.hits)),
        figure("Few shots", points(score.speed)),
        figure("Afloat", points(score.survivors)),
        figure(nameOf(match, 1), `×${score.rank}`),
        figure("Score", points(score.total)),
      );
    },
  };
}
