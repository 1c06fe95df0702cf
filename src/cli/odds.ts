import { oddsOf } from "../bots";
import { accept, type Chart, chanceAt, type FleetRules, likeliest, refuse } from "../engine";
import { heatText } from "../match/text";
import { readShotArgument, type Worded } from "../platform/input";
import { terminalText } from "./words";

/** Reads arguments such as "E5=miss". No square may come twice, so a chart can't outgrow its board. */
export function readChart(args: readonly string[], rules: FleetRules): Worded<Chart> {
  let chart: Chart = [];
  for (const text of args.join(" ").match(/[^\s,]+/g) ?? []) {
    const shot = readShotArgument(text, chart, rules);
    if (!shot.ok) return refuse(terminalText.error.shot(text.slice(0, 40), shot.refusal));
    chart = chart.concat(shot.value);
  }
  return accept(chart);
}

/** `JSON.stringify` would give large counts an exponent. */
const digits = (count: number): string => BigInt(Math.round(count)).toString();

export function oddsJson(chart: Chart, rules: FleetRules): string {
  const { fleets, onSquare, exact } = oddsOf(chart, rules);
  return `{"fleets":${digits(fleets)},"onSquare":[${onSquare.map(digits)}],"exact":${exact}}`;
}

export function oddsTable(chart: Chart, rules: FleetRules): string {
  const odds = oddsOf(chart, rules);
  if (odds.fleets === 0) return terminalText.odds[odds.exact ? "noFleet" : "noneFound"];
  const [best] = likeliest(odds, chart, rules);
  const chance = best ? chanceAt(odds, best, rules) : 0;
  return [
    terminalText.odds[odds.exact ? "heading" : "sampledHeading"](odds.fleets),
    heatText({ odds, chart }, rules),
    ...(best && chance > 0 ? [terminalText.odds.likeliest(best, chance, odds.exact)] : []),
  ].join("\n");
}
