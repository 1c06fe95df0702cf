import { accept, type Chart, type FleetRules, mostEchoOn, refuse, type Shot, shotAt } from "../../engine";
import { currentLanguage } from "../words/catalogue";
import { readAnswer } from "./readAnswer";
import { latinContext, type Worded, worded } from "./reading";
import { readSquares } from "./readSquares";
import type { Reading } from "./refusal";
import type { Context } from "./vocabulary";
import { wordsOf } from "./words";

/** Reads a shot that is to follow those in the chart: "E5=miss", "E5=miss:3", "F6=hit", "F6=hit:destroyer" or "G6=destroyer". */
function readShot(text: string, chart: Chart, context: Context, hasEchoes = false): Reading<Shot> {
  const [where = "", what, ...extra] = text.split("=");
  if (what === undefined || extra.length > 0) return refuse({ reason: "notAShot" });
  const words = wordsOf(where, context);
  const squares = words.ok ? readSquares(words.value, context) : words;
  if (!squares.ok) return squares;
  const [square, another] = squares.value;
  if (another || shotAt(chart, square)) return refuse({ reason: "notANewSquare" });
  if (context.variant.land.includes(square)) return refuse({ reason: "land", square });
  const stated = readAnswer(what, square, context, hasEchoes);
  if (!stated.ok) return stated;
  const { kind, ship, echo } = stated.value;
  if (ship && !context.variant.fleet.includes(ship)) return refuse({ reason: "notInFleet", ship });
  if (echo !== undefined) {
    if (!hasEchoes) return refuse({ reason: "echoNeedsFlag" });
    const most = mostEchoOn(context.variant);
    return echo < 1 || echo > most || /:-\d/.test(what)
      ? refuse({ reason: "echoOutOfRange", most })
      : accept({ square, answer: { kind: "miss", echo } });
  }
  if (kind === "miss") return accept({ square, answer: { kind } });
  if (kind === "hit") return accept({ square, answer: { kind, ...(ship && { ship }) } });
  return ship ? accept({ square, answer: { kind, ship } }) : refuse({ reason: "shipMissing" });
}

/** Reads an argument of `battleship odds`. */
export function readShotArgument(text: string, chart: Chart, rules: FleetRules): Worded<Shot> {
  const read = readShot(text, chart, latinContext(rules), rules.miss === "echo");
  // A translated refusal would suggest answers that an argument cannot take.
  const wouldMislead = !read.ok && read.refusal.reason === "strayInAnswer" && currentLanguage() !== "en";
  return worded(wouldMislead ? refuse({ reason: "notAShot" }) : read, rules);
}
