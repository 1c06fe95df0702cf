import { BOTS, type Prior } from "../bots";
import { type FleetRules, type Square, seeded } from "../engine";
import { afloatText, chartText } from "../match/text";
import { type AssistCommand, readAssistCommand, readCheckedAnswer } from "../modes/adviser/readLine";
import {
  adviceSeed,
  firstGame,
  isTableGameOver,
  newTableGame,
  nextGame,
  withoutLastAnswer,
} from "../modes/adviser/tableGame";
import type { BotName } from "../platform/opponents";
import { setFleetInPlay } from "../platform/words/fleetInPlay";
import { entropy } from "./play";
import { openTerminal } from "./terminal";
import { terminalText } from "./words";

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
  setFleetInPlay(rules.fleet);
  const terminal = openTerminal();
  let game = firstGame(rules);

  /** Nothing, once the fleet is sunk. */
  function choose(): Square | undefined {
    if (isTableGameOver(game)) return undefined;
    const { chart, memory } = game;
    return BOTS[bot].aim({ chart, rules, memory, prior, shots: 1 }, seeded(adviceSeed(game, seed)))[0];
  }

  /** Takes a line in, or returns the reply to one that changes nothing. */
  function hear(
    line: string,
    command: AssistCommand | undefined,
    square: Square | undefined,
  ): string | undefined {
    const { chart } = game;
    if (command === "help") return terminalText.assist.help(rules);
    if (command === "board") return chartText(chart, rules);
    if (command === "ships") return afloatText(chart, rules);
    if (command === "undo") game = withoutLastAnswer(game);
    else if (command === "new") game = newTableGame(game, rules);
    else if (command === "again" && !square) game = nextGame(game);
    else if (!square) return terminalText.assist.over;
    else if (command === "again") return terminalText.assist.notOver;
    else {
      const answer = readCheckedAnswer(line, square, chart, rules);
      if (!answer.ok) return answer.refusal;
      game = { ...game, chart: [...chart, { square, answer: answer.value }] };
    }
    return undefined;
  }

  function ask(square: Square | undefined): void {
    terminal.print(square ? terminalText.assist.fire(square) : terminalText.assist.sunk(game.chart.length));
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
