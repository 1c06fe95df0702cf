import { BOTS, type Prior } from "../bots";
import { type FleetRules, type Square, seeded } from "../engine";
import {
  adviceSeed,
  type BotName,
  firstHunt,
  huntAgain,
  isHuntOver,
  newHunt,
  withoutLastAnswer,
} from "../game";
import { type AssistCommand, afloatText, chartText, readAnswer, readAssistCommand } from "../messages";
import { terminalText } from "../messages/terminal";
import { entropy } from "./play";
import { openTerminal } from "./terminal";

export interface AssistOptions {
  readonly bot: BotName;
  readonly prior: Prior;
  readonly seed?: number | undefined;
}

/** A bot fires at a fleet that this program is never told: all that it hears is the answers. */
export async function assist(
  rules: FleetRules,
  { bot, prior, seed = entropy() }: AssistOptions,
): Promise<void> {
  const terminal = openTerminal();
  let hunt = firstHunt(rules);

  /** Nothing, once the fleet is sunk. */
  function choose(): Square | undefined {
    if (isHuntOver(hunt)) return undefined;
    const { chart, memory } = hunt;
    return BOTS[bot].aim({ chart, rules, memory, prior, shots: 1 }, seeded(adviceSeed(hunt, seed)))[0];
  }

  /** Takes a line in, or returns the reply to one that changes nothing. */
  function hear(
    line: string,
    command: AssistCommand | undefined,
    square: Square | undefined,
  ): string | undefined {
    const { chart } = hunt;
    if (command === "help") return terminalText.assist.help(rules);
    if (command === "board") return chartText(chart, rules);
    if (command === "ships") return afloatText(chart, rules);
    if (command === "undo") hunt = withoutLastAnswer(hunt);
    else if (command === "new") hunt = newHunt(hunt, rules);
    else if (command === "again" && !square) hunt = huntAgain(hunt);
    else if (!square) return terminalText.assist.over;
    else if (command === "again") return terminalText.assist.notOver;
    else {
      const answer = readAnswer(line, square, chart, rules);
      if (!answer.ok) return answer.refusal;
      hunt = { ...hunt, chart: [...chart, { square, answer: answer.value }] };
    }
    return undefined;
  }

  function ask(square: Square | undefined): void {
    terminal.print(square ? terminalText.assist.fire(square) : terminalText.assist.sunk(hunt.chart.length));
    terminal.prompt();
  }

  // A script expects a shot on the first line.
  if (terminal.isLive) terminal.print(terminalText.assist.help(rules));
  let square = choose();
  ask(square);
  for await (const line of terminal.lines) {
    const command = readAssistCommand(line);
    if (command === "quit") break;
    const reply = hear(line, command, square);
    if (reply) terminal.print(reply);
    else square = choose();
    ask(square);
  }
  terminal.close();
}
