// A bot in any language. It plays the bot's side of `battleship assist`, always in English.
import {
  type Answer,
  type Attempt,
  accept,
  branch,
  type Chart,
  echoOf,
  type FleetRules,
  isSquare,
  lengthOf,
  refuse,
  shipNamedBy,
} from "../../engine";
import { pipedLines } from "../pipedLines";
import { type BotSetup, type ProcessEnd, startBotProcess } from "./botProcess";
import { type Fault, legalShot } from "./fault";
import { fleetFor } from "./games";
import { type ShotsFired, sinkFleet } from "./sinkFleet";

export interface BotCommand extends BotSetup {
  readonly line: string;
}

interface Conversation {
  /** Answers the chart's last shot, if it has one, and gives the bot's next line. */
  readonly reply: (chart: Chart, seconds: number) => Promise<Attempt<string, ProcessEnd>>;
  readonly end: () => void;
}

/** Added to the time for the first shot. */
const START_SECONDS = 5;
/** For the bot to take in the last answer. */
const FINISH_SECONDS = 0.25;
/** A shell that can't find or run a command says so at once, with one of these statuses. */
const CANNOT_RUN = { seconds: 2, codes: [126, 127, 9009] };

/** The rules are written as their flags take them. */
const environmentFor = (seed: number, rules: FleetRules): NodeJS.ProcessEnv => ({
  ...process.env,
  BATTLESHIP_SEED: String(branch(seed, "load")),
  BATTLESHIP_BOARD: `${rules.columns}x${rules.rows}`,
  BATTLESHIP_FLEET: rules.fleet.map(lengthOf).join(),
  BATTLESHIP_SHIPS: rules.fleet.join(),
  BATTLESHIP_LAND: rules.land.join(),
  BATTLESHIP_SPACING: rules.spacing,
  BATTLESHIP_REVEAL: rules.reveal,
  BATTLESHIP_MISS: rules.miss,
});

const answerLine = (answer: Answer): string =>
  `${answer.kind} ${echoOf(answer) ?? shipNamedBy(answer) ?? ""}`.trimEnd();

function converse(bot: BotCommand, seed: number, rules: FleetRules): Conversation {
  const env = environmentFor(seed, rules);
  const { child, within, end } = startBotProcess(bot.line, [], { shell: true, env }, bot);
  const lines = child.stdout && pipedLines(child.stdout);

  /** Once its output has closed, no line comes, and the process's end or the time limit gives the cause. */
  const nextLine = (): Promise<string> =>
    new Promise((resolve) => {
      lines?.next().then(
        ({ done, value }) => done || resolve(value),
        // Bytes that are no text are no shot.
        () => resolve("\uFFFD"),
      );
    });

  return {
    reply(chart, seconds) {
      const last = chart.at(-1);
      if (last) child.stdin?.write(`${answerLine(last.answer)}\n`);
      return within(seconds, nextLine());
    },
    end() {
      end();
      child.stdout?.destroy();
    },
  };
}

/** Starts the command once, and gives the cause if the shell could not run it. */
export async function faultInStarting(bot: BotCommand, rules: FleetRules): Promise<Fault | undefined> {
  const { reply, end } = converse(bot, 0, rules);
  const first = await reply([], CANNOT_RUN.seconds);
  end();
  return !first.ok && first.refusal.reason === "exited" && CANNOT_RUN.codes.includes(first.refusal.code)
    ? first.refusal
    : undefined;
}

/** One game, in a process of its own. */
export async function playCommand(
  bot: BotCommand,
  seed: number,
  rules: FleetRules,
): Promise<ShotsFired<Fault>> {
  const { reply, end } = converse(bot, seed, rules);
  const played = await sinkFleet<Fault>(fleetFor(seed, rules), rules, async (chart) => {
    const line = await reply(chart, bot.moveSeconds + (chart.length === 0 ? START_SECONDS : 0));
    if (!line.ok) return line.refusal.reason === "hung" ? refuse({ ...line.refusal, mustFlush: true }) : line;
    const named = line.value
      .toUpperCase()
      .replace(/^\s*FIRE\s/, "")
      .trim();
    if (!isSquare(named)) return refuse({ reason: "notAShot", value: line.value.trim() });
    const shot = legalShot(named, chart, rules);
    return shot.ok ? accept([shot.value]) : shot;
  });
  if (!played.fault) await reply(played.chart, FINISH_SECONDS);
  end();
  return played;
}
