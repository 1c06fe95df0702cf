import type { UserSight } from "../bots/userBot";
import { ALL_SQUARES, type Answer, type Chart, mostEchoOn, type Square, unexplored } from "../engine";
import { fail, fields, list, oneOf, waterFrom, whole } from "./check";
import { type RuleOptions, type Rules, rulesFor } from "./rules";

/** What one player knows. A bot's `Sight` is one. */
export interface Position {
  readonly shots?: Chart;
  readonly rules?: RuleOptions;
  /** The squares to choose from, if not all those that are left. */
  readonly unexplored?: readonly Square[];
}

interface CheckedPosition {
  readonly chart: Chart;
  readonly rules: Rules;
  readonly choices: readonly Square[];
}

const FIELDS = ["shots", "rules", "unexplored", "afloat", "random"] satisfies (keyof UserSight)[];

function answerFrom(value: unknown, square: Square, rules: Rules): Answer {
  const { fleet, reveal, miss } = rules;
  const answer = fields("badShots", `the answer at ${square}`, value);
  const kind = oneOf(
    "badShots",
    `a kind of answer at ${square}`,
    ["miss", "hit", "sunk"] as const,
    answer.kind,
  );
  if (answer.echo !== undefined) {
    if (kind !== "miss") fail("badShots", `The answer at ${square} has an echo, which only a miss can have.`);
    if (miss !== "echo")
      fail("badShots", `The miss at ${square} has an echo, which needs the rule miss: "echo".`);
    return { kind, echo: whole("badShots", `a whole echo at ${square}`, 1, mostEchoOn(rules), answer.echo) };
  }
  if (kind === "miss") return { kind };
  if (kind === "hit" && reveal === "sunk")
    return answer.ship === undefined
      ? { kind }
      : fail("badShots", `The hit at ${square} names its ship, which needs the rule reveal: "hit".`);
  return { kind, ship: oneOf("badShots", `a ship at ${square}`, [...new Set(fleet)], answer.ship) };
}

function chartFrom(value: unknown, rules: Rules): Chart {
  const fired = new Set<Square>();
  return list("badShots", "shots", ALL_SQUARES.length, value).map((each) => {
    const shot = fields("badShots", "a shot", each);
    const square = waterFrom("badShots", shot.square, rules);
    if (fired.has(square)) fail("badShots", `${square} is fired at twice.`);
    fired.add(square);
    return { square, answer: answerFrom(shot.answer, square, rules) };
  });
}

export function positionFrom(position: Position): CheckedPosition {
  const given = fields("badShots", "a sight's fields", position, FIELDS);
  const rules = rulesFor(position.rules);
  const chart = chartFrom(given.shots ?? [], rules);
  const left = unexplored(chart, rules);
  const offered = new Set(
    list("badShots", "unexplored squares", ALL_SQUARES.length, given.unexplored ?? left),
  );
  return { chart, rules, choices: left.filter((square) => offered.has(square)) };
}
