import { SEATS, type Seat } from "../../engine";
import type { DebriefView, MatchView } from "../../game";
import { conclusion, nameOf, RANDOM_HIDING, replayLink, summaryRows, verdictText } from "../../text";
import { copyField } from "../copyField";
import { button, type Child, element, position, setText } from "../dom";
import type { Controls, Part } from "../part";
import { race } from "./race";

function summaryTable(match: MatchView, debrief: DebriefView): readonly HTMLElement[] {
  const [left, right] = [summaryRows(match, debrief, 0), summaryRows(match, debrief, 1)];
  const heads = SEATS.map((seat) =>
    element("th", { scope: "col", class: `seat-${seat}` }, nameOf(match, seat)),
  );
  return [
    element("tr", {}, element("td"), ...heads),
    ...left.map(([name, text], i) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, name),
        element("td", {}, text),
        element("td", {}, right[i]?.[1] ?? ""),
      ),
    ),
  ];
}

function chartKey(match: MatchView): readonly Child[] {
  const name = (seat: Seat): Child => element("b", { class: `seat-${seat}` }, nameOf(match, seat));
  const rest =
    "; dotted, hits expected; ● a sinking. On the boards, pink is the odds and ◇ the likeliest square.";
  return ["Hits by ", name(0), " and ", name(1), rest];
}

/** The report under the two boards: the replay's controls, the race, and the summary. */
export function debrief({ app }: Controls): Part {
  const seek = (step: number): void => app.send({ type: "seek", step });
  const nudge = (by: number) => (): void => seek((app.view().debrief?.step ?? 0) + by);
  const slider = element("input", { type: "range", min: 0, "aria-label": "Shot" });
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  const play = button("Play", () => app.send({ type: app.view().debrief?.playing ? "pause" : "continue" }), {
    class: "play",
  });
  const chart = race(seek);
  const [shot, headline, key, note] = [
    element("p", { class: "verdict" }),
    element("p", { class: "conclusion" }),
    element("p", { class: "note" }),
    element("p", { class: "note" }),
  ];
  const table = element("tbody");
  const link = copyField("Replay link", "Copy replay link");
  const controls = element(
    "div",
    { class: "controls" },
    element(
      "div",
      { class: "buttons" },
      button("‹", nudge(-1), { "aria-label": "Previous shot" }),
      play,
      button("›", nudge(1), { "aria-label": "Next shot" }),
      slider,
    ),
    shot,
  );
  const replay = element("div", { class: "replay" }, controls, chart.node, key);
  const aside = element("div", { class: "panel aside" });
  const node = element(
    "section",
    { class: "panel report", "aria-label": "Analysis", tabindex: 0 },
    replay,
    element("div", { class: "summary" }, headline, element("table", {}, table)),
    element("div", { class: "buttons share" }, note, link.input, link.copy),
  );
  let drawn = "";

  return {
    nodes: [aside, node],
    arrange({ panels }) {
      position(node, panels.report);
      position(aside, panels.replay);
      const home = panels.replay ? aside : replay;
      if (controls.parentElement !== home) home.prepend(controls);
    },
    render({ match, debrief: view }) {
      const wasHidden = node.hidden;
      node.hidden = aside.hidden = !view;
      if (!view) return;
      const { step, history, verdicts, playing } = view;
      const words = verdictText(match, history[step - 1], verdicts[step - 1]);
      [slider.max, slider.value] = [`${history.length}`, `${step}`];
      slider.ariaValueText = `${step} of ${history.length}. ${words}`;
      // The slider speaks for itself; the buttons need the line read out.
      shot.ariaLive = playing || document.activeElement === slider ? "off" : "polite";
      setText(shot, words);
      setText(play, playing ? "Pause" : "Play");
      chart.show(view, `The race: hits by ${nameOf(match, 0)} and ${nameOf(match, 1)}, shot by shot`);
      link.show(replayLink(location.href, view.replay));
      if (wasHidden) link.input.hidden = true;
      if (wasHidden && !(document.activeElement instanceof HTMLInputElement)) slider.focus();

      const progress = `${match.id} ${verdicts.filter(Boolean).length} ${view.concealment}`;
      if (progress === drawn) return;
      drawn = progress;
      key.replaceChildren(...chartKey(match));
      setText(headline, conclusion(match, view));
      setText(note, `${RANDOM_HIDING}${view.hinted ? " Hints were used." : ""}`);
      table.replaceChildren(...summaryTable(match, view));
    },
  };
}
