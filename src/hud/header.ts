import { type App, isPlacing } from "../game";
import { houseRuleNames, nameOf, resultHeadline, statusLine } from "../text";
import { button, element, position, setText } from "./dom";
import type { Part } from "./part";

export function header(app: App, openMenu: () => void): Part {
  const brand = element("h1", { class: "panel brand" }, "Battleship");
  const round = element("div", { class: "round" });
  const status = element("div", { role: "status" });
  const headline = element("div", { class: "panel headline" }, round, status);
  const mute = button("Mute", () =>
    app.send({ type: "set", settings: { muted: !app.view().settings.muted } }),
  );
  const tools = element("div", { class: "panel buttons tools" }, mute, button("Menu", openMenu));

  return {
    nodes: [brand, headline, tools],
    arrange({ form, panels }) {
      mute.hidden = form !== "wide";
      position(brand, panels.brand);
      position(headline, panels.status);
      position(tools, panels.tools);
    },
    render({ screen, match, settings, debrief, friend }) {
      setText(mute, settings.muted ? "Unmute" : "Mute");
      const opponent =
        match.mode === "solo" ? `Against ${friend ? "a" : "the"} ${nameOf(match, 1)}` : "Two players";
      const line = statusLine(match);
      brand.hidden = headline.hidden = screen === "title";
      tools.hidden = screen === "title" || screen === "attract";
      status.ariaLive = screen === "match" && match.mode !== "watch" ? "polite" : "off";
      const house = houseRuleNames(match.rules);
      const stage = isPlacing(match)
        ? opponent
        : debrief?.result
          ? resultHeadline(match, debrief.result)
          : `Round ${match.round}`;
      setText(round, [...(isPlacing(match) && house.length > 1 ? [] : [stage]), ...house].join(" · "));
      round.classList.toggle("crowded", house.length > 0);
      setText(status, line);
      status.style.setProperty("--letters", String(line.length));
      headline.classList.toggle("yours", match.canFire || isPlacing(match) || match.result !== undefined);
      headline.classList.toggle("alarm", match.lastShot);
    },
  };
}
