import { Option, type Command as Program } from "commander";
import { botService } from "../bots";
import { MODES } from "../modes";
import { patrol as patrolMode } from "../modes/patrol";
import { type PatrolView, patrolIn } from "../modes/patrol/model";
import { readPatrolLine } from "../modes/patrol/readLine";
import { GRADES, isOver } from "../modes/patrol/rules";
import { answerText } from "../modes/patrol/text/answer";
import { logLines } from "../modes/patrol/text/log";
import { choiceLines, nextText, statusLine } from "../modes/patrol/text/status";
import { t } from "../modes/patrol/words";
import type { Command } from "../platform/command";
import type { Topic } from "../platform/input";
import { startApp, until } from "../shell/app";
import { loadMode } from "../shell/modeLoader";
import { createReader } from "../shell/reader";
import { refusalText } from "../shell/refusalText";
import type { AppView } from "../shell/view";
import { commandTable, inkOf } from "./narrator";
import { reject, seedOption } from "./options";
import { entropy, noPauses } from "./play";
import { readDate } from "./puzzle";
import { openTerminal, type Terminal } from "./terminal";
import { terminalText } from "./words";

interface PatrolFlags {
  readonly seed?: number;
  readonly grade?: number;
  readonly date?: string;
}

/** Any other command would lead to another game, or to a screen that a terminal lacks. */
const OBEYED: readonly Command["type"][] = [
  "fire",
  "launch",
  "plot",
  "takeRefit",
  "skipRefit",
  "sail",
  "resign",
  "rematch",
];

function hasCaughtUp(view: AppView): boolean {
  const patrol = patrolIn(view);
  if (patrol?.screen !== "sea") return true;
  const { stage, sea, shown } = patrol.run;
  return stage === "sea" && shown.sea.log.length === sea.log.length;
}

function show(what: Topic, patrol: PatrolView, { print, style }: Terminal): void {
  if (what === "help") print(commandTable(t.lines.commands));
  else print(what === "board" ? `\n${answerText(what, patrol, inkOf(style))}\n` : answerText(what, patrol));
}

/** Prints what is new. A person is shown the chart unasked; a script gets only what it asks for. */
function narrate(patrol: PatrolView, last: PatrolView | undefined, terminal: Terminal): void {
  const { run } = patrol;
  const { isLive, print, style } = terminal;
  const before = last && (isOver(run) || !isOver(last.run)) ? last.run : undefined;
  if (before?.actions.length === run.actions.length) return;
  for (const line of logLines(run).slice(before ? logLines(before).length : 0)) print(line);
  for (const line of choiceLines(run)) print(line);
  if (isLive && (run.stage === "sea" || run.stage === "lost")) show("board", patrol, terminal);
  if (run.stage === "sea" && (isLive || before?.stage !== "sea"))
    print(style(["yellow", "bold"], statusLine(run)));
  if (isLive && (!before || isOver(run))) print(nextText(run));
}

async function patrolInTerminal({ seed, grade = 1, date }: PatrolFlags, command: Program): Promise<void> {
  const app = startApp({ bots: botService, entropy, modes: [patrolMode], seed, clock: noPauses });
  const reader = createReader(MODES);
  await loadMode(patrolMode, false);
  let problem = "";
  const stopListening = app.onRefusal((refusal) => {
    problem = refusalText(refusal, app.view());
  });
  app.send({ type: "open", route: "patrol", detail: date ?? `grade-${grade}` });
  stopListening();
  let patrol = patrolIn(app.view());
  if (!patrol) {
    app.stop();
    return command.error(terminalText.error.failed(problem));
  }

  const terminal = openTerminal();
  const warn = (text: string): void => terminal.print(terminal.style("yellow", text));
  app.onRefusal((refusal) => warn(refusalText(refusal, app.view())));
  narrate(patrol, undefined, terminal);
  terminal.prompt();
  for await (const line of terminal.lines) {
    const read = readPatrolLine(line, patrol.run, reader);
    if (!read.ok) warn(read.refusal);
    else if (read.value.type === "quit") break;
    else if (read.value.type === "show") show(read.value.what, patrol, terminal);
    else if (OBEYED.includes(read.value.type)) app.send(read.value);
    else warn(`${terminalText.patrol.notHere} ${nextText(patrol.run)}`);
    await until(app, hasCaughtUp);
    const last: PatrolView = patrol;
    patrol = patrolIn(app.view()) ?? last;
    narrate(patrol, last, terminal);
    terminal.prompt();
  }
  terminal.close();
  app.stop();
}

const readGrade = (text: string): number =>
  /^[1-9]$/.test(text) && Number(text) <= GRADES ? Number(text) : reject(terminalText.error.range(GRADES));

export function addPatrolCommand(root: Program): void {
  const words = terminalText.patrol;
  root
    .command("patrol")
    .description(words.command)
    .addOption(seedOption())
    .addOption(new Option("--grade <number>", words.grade(GRADES)).argParser(readGrade))
    .addOption(new Option("--date <date>", words.date).argParser(readDate).conflicts(["seed", "grade"]))
    .action(patrolInTerminal);
}
