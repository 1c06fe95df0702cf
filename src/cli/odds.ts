import { InvalidArgumentError } from "commander";
import { exactOdds } from "../bots";
import { type Chart, chanceAt, likeliest, type Odds, type Spacing, shotAt } from "../engine";
import { heatText, percent, points, type Reading, readAnswer, readSquares, wordsOf } from "../text";

function required<T>(reading: Reading<T>): T {
  if (!reading.ok) throw new InvalidArgumentError(reading.refusal);
  return reading.value;
}

/** Adds the shots in one argument, such as "E5=miss", to a chart. A chart can't outgrow its hundred squares. */
export function addShots(argument: string, before: Chart = []): Chart {
  return (argument.match(/[^\s,]+/g) ?? []).reduce((chart, text) => {
    const [where = "", what, ...extra] = text.split("=");
    if (what === undefined || extra.length > 0)
      throw new InvalidArgumentError("Write each shot like E5=miss, F6=hit or G6=destroyer.");
    const [square, another] = required(readSquares(required(wordsOf(where))));
    if (another || shotAt(chart, square))
      throw new InvalidArgumentError("Name one new square for each shot.");
    return chart.concat({ square, answer: required(readAnswer(required(wordsOf(what)))) });
  }, before);
}

function table(odds: Odds, chart: Chart): string {
  const [best] = likeliest(odds, chart);
  return [
    `Fleets that agree with these shots: ${points(odds.fleets)}. The chance of a hit, in percent:`,
    heatText({ odds, chart }),
    ...(best && chanceAt(odds, best) > 0 ? [`Likeliest: ${best}, at ${percent(chanceAt(odds, best))}.`] : []),
  ].join("\n");
}

export function printOdds(
  chart: Chart,
  { json, spacing }: { readonly json?: boolean; readonly spacing: Spacing },
): void {
  const odds = exactOdds(chart, spacing);
  if (json) console.log(JSON.stringify(odds));
  else console.log(odds.fleets === 0 ? "No fleet agrees with these shots." : table(odds, chart));
}
