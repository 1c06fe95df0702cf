import { isHit, presetOf } from "../engine";
import { draftIn } from "../match/cursor";
import {
  announcements,
  battleLines,
  boardsText,
  changedRuleNames,
  guidance,
  heatText,
  hintIn,
  hintText,
  type Ink,
  nameOf,
  rulesText,
  seriesText,
  shipsText,
  shotsText,
  statusLine,
  variantText,
} from "../match/text";
import { isPlacing, type MatchView } from "../match/view";
import { t } from "../match/words";
import { MODES } from "../modes";
import { campaignIn } from "../modes/campaign/view";
import type { Cell } from "../platform/board/waters";
import type { Query } from "../platform/input";
import { commandsWith } from "../shell/reader";
import type { AppView } from "../shell/view";
import { briefingText, outcomeText, progressLines } from "./missions";
import type { Style, Terminal } from "./terminal";
import { terminalText } from "./words";

const STYLES: Readonly<Record<Cell["state"], Style>> = {
  unexplored: "green",
  water: "blue",
  land: "yellow",
  clear: "blue",
  intact: ["cyan", "bold"],
  miss: "bold",
  hit: ["redBright", "bold"],
  sunk: "red",
};

export interface Narrator {
  /** Prints what has changed since the last view. */
  readonly follow: (view: AppView) => void;
  readonly show: (what: Query["what"], view: AppView) => void;
}

/** Whether a fleet that one of two people must not see is on screen. */
const showsSecret = ({ seating, phase, peeking }: MatchView): boolean =>
  seating === "two" && (phase === "placement" || peeking);

export const inkOf =
  (style: Terminal["style"]): Ink =>
  (symbol, state) =>
    style(STYLES[state], symbol);

export function commandTable(commands: readonly (readonly [string, string])[]): string {
  const width = Math.max(...commands.map(([typed]) => typed.length));
  return commands.map(([typed, does]) => `${typed.padEnd(width)}  ${does}`).join("\n");
}

export function createNarrator({ isLive, print, style, wipe }: Terminal): Narrator {
  let last: AppView | undefined;
  let told = 0;

  const draw = (match: MatchView): void => print(`\n${boardsText(match, inkOf(style))}\n`);

  function show(what: Query["what"], view: AppView): void {
    const [{ match, settings }, mission] = [view, campaignIn(view)?.mission];
    if (what === "board") draw(match);
    else if (what === "rules") print(rulesText(settings, match.rules));
    else if (what === "ships")
      print([shipsText(match), ...(mission ? progressLines(mission, match.round) : [])].join("\n"));
    else print(what === "shots" ? shotsText(match) : commandTable(commandsWith(MODES)));
  }

  function advise(match: MatchView): void {
    const status = statusLine(match).replace(/\.?$/, ".");
    const next =
      match.phase === "handOver"
        ? terminalText.play.handOver
        : match.seating === "watch"
          ? ""
          : guidance(match, "typing");
    print(
      `${style(["yellow", "bold"], status)} ${match.peeking ? terminalText.play.peeking : next}`.trimEnd(),
    );
  }

  /** A person at a terminal is shown the boards unasked; a script gets only what it asks for. */
  function setScene(match: MatchView, before: MatchView | undefined): void {
    const isNewTurn =
      match.phase !== before?.phase ||
      match.active !== before.active ||
      match.peeking !== before.peeking ||
      match.confirmingPeek !== before.confirmingPeek;
    const hasMoved = match.phase === "placement" && before && draftIn(match) !== draftIn(before);
    const isWaiting = isPlacing(match) || match.canFire || (match.paused && match.phase === "aiming");
    if (match.result && isNewTurn && isLive) draw(match);
    else if (isLive && isWaiting && (isNewTurn || hasMoved || match.canFire !== before?.canFire)) {
      if (match.phase !== "handOver") draw(match);
      advise(match);
    } else if (isNewTurn && match.phase === "placement") advise(match);
    else if (isNewTurn && match.peeking) draw(match);
  }

  return {
    show,
    follow(view) {
      const [{ match, debrief }, mission] = [view, campaignIn(view)?.mission];
      if (debrief) return;
      const before = last?.match.id === match.id ? last.match : undefined;
      if (last && showsSecret(last.match) && !showsSecret(match)) wipe();
      if (view.asked && !last?.asked) print(terminalText.play.abandon);
      last = view;
      if (!before && mission) print(briefingText(mission.data));
      else if (isLive && !before && match.seating === "solo")
        print(terminalText.play.opponent(nameOf(match, 1)));
      if (!before && presetOf(match.rules) !== "classic") print(variantText(match.rules));
      const house = before ? [] : changedRuleNames(match.rules);
      if (house.length > 0) print(terminalText.play.houseRules(house));

      const [lines, battle] = [announcements(match), battleLines(match)];
      for (const [i, line] of [...lines.entries()].slice(before ? told : 0)) {
        const shot = battle[i]?.shot;
        print(shot && isHit(shot) ? style("redBright", line) : line);
      }
      told = lines.length;
      if (!before && match.practice) print(t.lessons.practice);
      const isRoundOfBots = match.seating === "watch" && before && match.round !== before.round;
      if (isLive && isRoundOfBots && !match.paused) draw(match);
      setScene(match, before);
      if (isLive && match.result && !before?.result && !mission && match.seating !== "watch") {
        print(seriesText(view));
        print(terminalText.play.over);
        if (view.allowed.includes("sameFleet")) print(terminalText.play.sameFleet);
      }
      if (mission && match.result && !before?.result) print(outcomeText(mission, match.round));
      const hint = hintIn(match);
      if (hint && !(before && hintIn(before))) print(`${heatText(hint, match.rules)}\n${hintText(match)}`);
    },
  };
}
