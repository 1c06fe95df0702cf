import { InvalidArgumentError } from "commander";
import { exactOdds } from "../bots";
import { type Chart, chanceAt, likeliest, type Odds, type Spacing } from "../engine";
import { heatText, readShot } from "../messages";
import { terminalText } from "../messages/terminal";

/** Adds the shots in one argument, such as "E5=miss", to a chart. A chart can't outgrow its hundred squares. */
export function addShots(argument: string, before: Chart = []): Chart {
  return (argument.match(/[^\s,]+/g) ?? []).reduce((chart, text) => {
    const shot = readShot(text, chart);
    if (!shot.ok) throw new InvalidArgumentError(shot.refusal);
    return chart.concat(shot.value);
  }, before);
}

function table(odds: Odds, chart: Chart): string {
  const [best] = likeliest(odds, chart);
  return [
    terminalText.odds.heading(odds.fleets),
    heatText({ odds, chart }),
    ...(best && chanceAt(odds, best) > 0 ? [terminalText.odds.likeliest(best, chanceAt(odds, best))] : []),
  ].join("\n");
}

export function printOdds(
  chart: Chart,
  { json, spacing }: { readonly json?: boolean; readonly spacing: Spacing },
): void {
  const odds = exactOdds(chart, spacing);
  if (json) console.log(JSON.stringify(odds));
  else console.log(odds.fleets === 0 ? terminalText.odds.noFleet : table(odds, chart));
}
