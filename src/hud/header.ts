import { SEATS, type Seat } from "../engine";
import { type App, isPlacing, type View } from "../game";
import { houseRuleNames, nameOf, resultWords, statusLine, watersCaption } from "../text";
import { button, element, position, setText } from "./dom";
import type { Part } from "./part";

/** The small line over the status. On a phone it also names the large board, which has no caption. */
function overline({ match, debrief, friend }: View, uncaptioned: Seat | undefined): string {
  const house = houseRuleNames(match.rules);
  if (isPlacing(match)) {
    const opponent =
      match.mode === "solo" ? `Against ${friend ? "a" : "the"} ${nameOf(match, 1)}` : "Two players";
    return (house.length > 1 ? house : [opponent, ...house]).join(" · ");
  }
  const stage = debrief?.result ? resultWords(match, debrief.result) : `Round ${match.round}`;
  const board = uncaptioned === undefined || house.length > 1 ? [] : [watersCaption(match, uncaptioned)];
  return [stage, ...board, ...house].join(" · ");
}

export function header(app: App, openMenu: () => void): Part {
  const brand = element("h1", { class: "panel brand" }, "Battleship");
  const round = element("div", { class: "round" });
  const status = element("div", { role: "status" });
  const headline = element("div", { class: "panel headline" }, round, status);
  const mute = button("Mute", () =>
    app.send({ type: "set", settings: { muted: !app.view().settings.muted } }),
  );
  const tools = element("div", { class: "panel buttons tools" }, mute, button("Menu", openMenu));

  let uncaptioned: Seat | undefined;

  function showOverline(view: View): void {
    const line = overline(view, uncaptioned);
    setText(round, line);
    round.style.setProperty("--letters", String(line.length));
    round.classList.toggle("crowded", line.includes("·"));
  }

  return {
    nodes: [brand, headline, tools],
    arrange({ form, panels, boards }) {
      uncaptioned = SEATS.find((seat) => boards[seat] && !boards[seat].caption);
      showOverline(app.view());
      mute.hidden = form !== "wide";
      position(brand, panels.brand);
      position(headline, panels.status);
      position(tools, panels.tools);
    },
    render(view) {
      const { screen, match, settings } = view;
      setText(mute, settings.muted ? "Unmute" : "Mute");
      const line = statusLine(match);
      brand.hidden = headline.hidden = screen === "title";
      tools.hidden = screen === "title" || screen === "attract";
      status.ariaLive = screen === "match" && match.mode !== "watch" ? "polite" : "off";
      showOverline(view);
      setText(status, line);
      status.style.setProperty("--letters", String(line.length));
      headline.classList.toggle("yours", match.canFire || isPlacing(match) || match.result !== undefined);
      headline.classList.toggle("alarm", match.lastShot);
    },
  };
}
