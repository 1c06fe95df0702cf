import type { Rules } from "../../engine";
import { changedRuleNames, variantText } from "../../match/text";
import { t } from "../../match/words";
import { terminalText } from "../words";
import type { BotReport, Report } from "./report";

const BAND_SHOTS = 5;
const BAR_WIDTH = 16;
const FAULTS_SHOWN = 5;

/** The first column is set to the left, and the others as asked. */
function table(rows: readonly (readonly string[])[], pad: "padStart" | "padEnd" = "padStart"): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) => row.map((cell, i) => cell[i === 0 ? "padEnd" : pad](width(i))))
    .map((cells) => cells.join("   ").trimEnd())
    .join("\n");
}

function estimate(value: number, error: number): string {
  const { hundredths } = terminalText.arena;
  return Number.isNaN(error) ? hundredths(value) : `${hundredths(value)} ± ${hundredths(error)}`;
}

function botTable({ bots }: Report): string {
  const { column, share } = terminalText.arena;
  return table([
    [column.bot, column.meanShots, column.winRate, column.faults],
    ...bots.map(({ name, meanShots, standardError, winRate, faults }) => [
      name,
      estimate(meanShots, standardError),
      bots.length > 1 ? share(winRate) : "–",
      t.number(faults),
    ]),
  ]);
}

function pairTable({ pairs, games }: Report): string {
  const { column, share } = terminalText.arena;
  return table([
    [column.pair, column.difference, column.wins, column.draws, column.losses],
    ...pairs.map(({ first, second, meanDifference, standardError, wins, draws, losses }) => [
      `${first} − ${second}`,
      estimate(meanDifference, standardError),
      ...[wins, draws, losses].map((count) => share(count / games)),
    ]),
  ]);
}

function histogram({ bots }: Report): string {
  const bandOf = (shots: string): number => Math.ceil(Number(shots) / BAND_SHOTS);
  const used = bots.flatMap((bot) => Object.keys(bot.histogram).map(bandOf));
  const lowest = Math.min(...used);
  const bands = Array.from({ length: Math.max(...used) - lowest + 1 }, (_, i) => lowest + i);
  const gamesIn = (band: number, bot: BotReport): number =>
    Object.entries(bot.histogram).reduce(
      (sum, [shots, games]) => sum + (bandOf(shots) === band ? games : 0),
      0,
    );
  const most = Math.max(...bots.flatMap((bot) => bands.map((band) => gamesIn(band, bot))));
  const bar = (games: number): string =>
    games === 0 ? "" : `${"█".repeat(Math.ceil((BAR_WIDTH * games) / most))} ${t.number(games)}`;
  return table(
    [
      [terminalText.arena.column.shots, ...bots.map(({ name }) => name)],
      ...bands.map((band) => [
        `${(band - 1) * BAND_SHOTS + 1}–${band * BAND_SHOTS}`,
        ...bots.map((bot) => bar(gamesIn(band, bot))),
      ]),
    ],
    "padEnd",
  );
}

function faultList({ name, faultedGames }: BotReport): string {
  const { arena } = terminalText;
  const unlisted = faultedGames.length - FAULTS_SHOWN;
  return [
    arena.faults(name),
    ...faultedGames.slice(0, FAULTS_SHOWN).map(({ seed, cause }) => `  ${arena.faultedGame(seed, cause)}`),
    ...(unlisted > 0 ? [`  ${arena.moreFaults(unlisted)}`] : []),
    ...(faultedGames.at(-1)?.reason === "notPlayed" ? [`  ${arena.withdrawn}`] : []),
  ].join("\n");
}

export function reportText(report: Report, rules: Rules): string {
  const { arena, play } = terminalText;
  const { bots, games, seed, pairs } = report;
  const house = changedRuleNames(rules);
  const faulty = bots.filter(({ faults }) => faults > 0);
  return [
    [
      variantText(rules),
      ...(house.length > 0 ? [play.houseRules(house)] : []),
      arena.heading(games, seed),
    ].join("\n"),
    botTable(report),
    ...(pairs.length > 0 ? [pairTable(report)] : []),
    histogram(report),
    ...faulty.map(faultList),
    ...(faulty.length > 0 ? [arena.faultAdvice] : []),
    [
      arena.worstGames,
      ...bots.map(({ name, worst }) => `  ${arena.worst(name, worst.shots, worst.seed)}\n  ${worst.replay}`),
    ].join("\n"),
  ].join("\n\n");
}
