import { type Random, shipsAfloat } from "../../engine";
import { positionOf } from "../../odds/position";
import { leading } from "../admiral/aim";
import { beliefsFrom } from "../admiral/beliefs";
import { prospectsOf } from "../admiral/prospects";
import type { Situation, Tactics } from "./armed";
import { bestLaunch, likeliestShot } from "./choice";
import { type Forecast, normalised, withClue } from "./forecast";

/** Fewer than for a shell, which may have to be aimed in the same move. */
const MOST_BELIEFS = 2;

function forecastOf({ chart, rules, memory, prior = "people" }: Situation, random: Random): Forecast {
  const position = positionOf(chart, rules);
  const { byShip, placements } = position.tables;
  const beliefs = leading(beliefsFrom({ memory, rules, prior }), MOST_BELIEFS);
  const { woundedOnPlacement: hit, onPlacement: unhit } = prospectsOf(position, beliefs, random);
  const known = new Set(chart.map(({ square }) => square));
  return shipsAfloat(chart, rules).map((ship) =>
    normalised(
      byShip.get(ship)!.flatMap((placement) => {
        const squares = placements[placement]!.squares.filter((square) => !known.has(square));
        const chance = hit[placement]! + unhit[placement]!;
        return squares.length > 0 ? { ship, squares, isWounded: hit[placement]! > 0, chance } : [];
      }),
    ),
  );
}

/** Weighs every launch on every move, even beside a wounded ship, where a sure hit makes the other shots free. */
export const admiralTactics: Tactics = (situation, random) => {
  const { clues, arsenal, rules } = situation;
  // Under the echo rule its own aim knows every clue.
  const followsPing = rules.miss !== "echo" && clues.length > 0;
  if (!followsPing && arsenal.ready.length === 0) return undefined;
  const forecast = clues.reduce(withClue, forecastOf(situation, random));
  const launch = arsenal.ready.length > 0 ? bestLaunch(situation, forecast, random) : undefined;
  return launch ?? (followsPing ? likeliestShot(situation, forecast, random) : undefined);
};
