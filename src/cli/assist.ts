import { BOTS } from "../bots";
import {
  branch,
  type Chart,
  type Memory,
  remember,
  type Spacing,
  type Square,
  seeded,
  shipsAfloat,
  someFleet,
} from "../engine";
import type { BotName } from "../game";
import { readAnswer, whyImpossible, wordsOf } from "../text";
import { entropy } from "./play";
import { openTerminal } from "./terminal";

export interface AssistOptions {
  readonly bot: BotName;
  readonly spacing: Spacing;
  readonly seed?: number;
}

/** A bot fires at a fleet that this program is never told: all that it hears is the answers. */
export async function assist({ bot, spacing, seed = entropy() }: AssistOptions): Promise<void> {
  const terminal = openTerminal();
  let [chart, memory, games]: [Chart, Memory, number] = [[], [], 0];

  /** Nothing, once the fleet is sunk. */
  function choose(): Square | undefined {
    if (shipsAfloat(chart).length === 0) return undefined;
    return BOTS[bot].aim({ chart, spacing, memory, shots: 1 }, seeded(branch(seed, games, chart.length)))[0];
  }

  /** Takes a line in, or says why not. */
  function hear(words: readonly string[], square: Square | undefined): string | undefined {
    const line = words.join(" ");
    if (line === "undo") chart = chart.slice(0, -1);
    else if (line === "new" || (line === "again" && !square)) {
      const fleet = line === "again" && someFleet(chart, spacing);
      [chart, memory, games] = [[], fleet ? remember(memory, { fleet, spacing }) : [], games + 1];
    } else if (!square) return "The game is over.";
    else {
      const answer = readAnswer(words);
      if (!answer.ok) return answer.refusal;
      const shot = { square, answer: answer.value };
      const problem = whyImpossible(chart, shot, spacing);
      if (problem) return problem;
      chart = [...chart, shot];
    }
    return undefined;
  }

  function ask(square: Square | undefined): void {
    terminal.print(
      square
        ? `Fire ${square}`
        : `Sunk in ${chart.length} shots. Type "again" to play on, or "new" to be forgotten.`,
    );
    terminal.prompt();
  }

  if (terminal.isLive)
    terminal.print('Hide your fleet. Answer "miss", "hit" or "sunk cruiser"; "undo" takes an answer back.');
  let square = choose();
  ask(square);
  for await (const line of terminal.lines) {
    const words = wordsOf(line);
    if (words.ok && ["quit", "exit"].includes(words.value.join())) break;
    const problem = words.ok ? hear(words.value, square) : words.refusal;
    if (problem) terminal.print(problem);
    else square = choose();
    ask(square);
  }
  terminal.close();
}
