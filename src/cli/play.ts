import { randomInt } from "node:crypto";
import { botService } from "../bots";
import { MAX_SEED, type Rules } from "../engine";
import { debriefText } from "../match/debrief/text";
import type { BotPort } from "../match/model";
import { chargesText, hintIn } from "../match/text";
import { dockedIn } from "../match/view";
import { MODES } from "../modes";
import { campaign } from "../modes/campaign";
import { chartedMissions } from "../modes/campaign/standing";
import type { Clock } from "../platform/clock";
import type { Command } from "../platform/command";
import { shownAfter } from "../platform/input";
import { noticeText } from "../platform/noticeText";
import type { Pace } from "../platform/settings/settings";
import { openStore } from "../platform/storage";
import { startApp, until } from "../shell/app";
import { loadMode } from "../shell/modeLoader";
import { createReader } from "../shell/reader";
import { refusalText } from "../shell/refusalText";
import type { AppView } from "../shell/view";
import { missionList } from "./missions";
import { createNarrator } from "./narrator";
import { openTerminal } from "./terminal";
import { terminalText } from "./words";

export interface GameOptions extends Partial<Rules> {
  readonly seed?: number | undefined;
  readonly pace?: Pace;
}

export const entropy = (): number => randomInt(MAX_SEED + 1);

/** Skips every pause, but lets a closed pipe or Ctrl-C be noticed in between. */
export const noPauses: Clock<NodeJS.Immediate> = {
  setTimeout: (action) => setImmediate(action),
  clearTimeout: clearImmediate,
};

/** Feeds typed lines to the same app that the browser runs, and prints its views. */
export async function playInTerminal(
  start: Command,
  { seed, ...settings }: GameOptions,
  bots: BotPort = botService,
): Promise<void> {
  const terminal = openTerminal();
  const { isLive } = terminal;
  const narrator = createNarrator(terminal);
  const store = openStore();
  const app = startApp({
    bots,
    entropy,
    store,
    modes: [campaign],
    seed,
    settings,
    ...(!isLive && { clock: noPauses }),
  });
  // The other modes need a browser, and their verbs are read so as to say that.
  const reader = createReader(MODES);
  await loadMode(campaign, false);
  const warn = (text: string): void => terminal.print(terminal.style("yellow", text));

  /** A person may interrupt two bots; a script waits for them to finish. */
  const wantsLine = ({ match, debrief, notice, allowed }: AppView): boolean =>
    allowed.includes("ready") ||
    (allowed.includes("continue") && match.seating === "two") ||
    notice?.kind === "oddsFailed" ||
    notice?.kind === "matchFailed" ||
    debrief?.isDone === true ||
    (match.canFire && (!match.hinting || hintIn(match) !== undefined)) ||
    match.phase === "over" ||
    (isLive && match.seating === "watch");

  async function runLine(line: string): Promise<"quit" | undefined> {
    const { phase, peeking, active, rules } = app.view().match;
    app.signal({ type: "conceal" });
    if (line.trim() === "" && peeking) return undefined;
    const read = reader.parse(
      line.trim() === "" && phase === "handOver" ? "continue" : line,
      rules,
      dockedIn(app.view().match),
    );
    if (!read.ok) warn(read.refusal);
    else if (read.value.type === "quit") return "quit";
    // A terminal has no chart to go to, so it lists the missions and the game stays as it is.
    else if (read.value.type === "open" && read.value.route === "campaign")
      terminal.print(missionList(chartedMissions(store)));
    else if (read.value.type === "open" && read.value.route === "patrol") warn(terminalText.patrol.elsewhere);
    // A script has no hand-over, but may have been written with one in mind.
    else if (read.value.type !== "show" && (isLive || read.value.type !== "continue")) app.send(read.value);
    // Nor has it anybody to keep a fleet from.
    if (!isLive && app.view().match.confirmingPeek) app.send({ type: "yes" });
    const shown = read.ok && shownAfter(read.value);
    if (shown) narrator.show(shown, app.view());
    await until(app, wantsLine);
    const { match, debrief, allowed } = app.view();
    if (match.seating === "two" && match.canFire && match.active !== active) terminal.dropTypedAhead();
    if (debrief) {
      // A terminal gets the summary, and no replay to step through.
      terminal.print(`\n${debriefText(match, debrief, allowed.includes("tryFrom"))}\n`);
      app.send({ type: "back" });
    }
    for (let { notice } = app.view(); notice; { notice } = app.view()) {
      warn(noticeText(notice));
      app.signal({ type: "dismiss" });
    }
    if (!isLive && match.phase === "handOver") app.send({ type: "continue" });
    return undefined;
  }

  function prompt(): void {
    const { match } = app.view();
    terminal.prompt(match.canFire ? chargesText(match, match.active) : undefined);
  }

  app.send(start);
  narrator.follow(app.view());
  app.onView(narrator.follow);
  app.onRefusal((refusal) => warn(refusalText(refusal, app.view())));

  if (start.type === "watch") {
    const over = until(app, ({ match }) => match.seating === "watch" && match.phase === "over").then(
      terminal.close,
    );
    if (!isLive) return over.then(app.stop);
  }
  prompt();
  for await (const line of terminal.lines) {
    if (await runLine(line)) break;
    prompt();
  }
  terminal.close();
  app.stop();
}
