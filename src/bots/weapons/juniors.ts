import { isHit, openSquares, pick, type Random, shipsAfloat, sizeOf, sunkShips } from "../../engine";
import { bestOf } from "../bot";
import { hidingPlaces } from "../captain";

import { type Attack, pingsIn, type Situation, type Tactics } from "./armed";
import { bestLaunch, likeliestShot } from "./choice";
import { type Forecast, normalised, withClue } from "./forecast";
import { targetsFor } from "./targets";

const CHANCE_OF_WHIM = 1 / 3;

/** Whether the sunk ships leave a hit unexplained, even if it is not clear which. */
const isShipWounded = ({ chart }: Situation): boolean =>
  chart.filter(isHit).length > sizeOf(sunkShips(chart));

/** Anywhere in a sounding that still holds a ship. */
function shotInSounding(situation: Situation, random: Random): Attack | undefined {
  const pings = pingsIn(situation);
  if (pings.length === 0) return undefined;
  const open = openSquares(situation.chart, situation.rules);
  return [
    pick(
      bestOf(open, (square) => Number(pings.some(({ squares }) => squares.includes(square)))),
      random,
    ),
  ];
}

/** Now and then uses any weapon, anywhere. */
export const cadetTactics: Tactics = (situation, random) => {
  const targets =
    random() < CHANCE_OF_WHIM
      ? situation.arsenal.ready.flatMap((weapon) => targetsFor(weapon, situation))
      : [];
  return targets.length > 0 ? pick(targets, random).launch : shotInSounding(situation, random);
};

/** With no hit or sounding to follow, thinks of a weapon, and if it is ready aims it at the most open water. */
export const lieutenantTactics: Tactics = (situation, random) => {
  const { arsenal } = situation;
  if (isShipWounded(situation)) return undefined;
  if (pingsIn(situation).length > 0) return shotInSounding(situation, random);
  const weapon = pick(arsenal.weapons, random);
  const targets = arsenal.ready.includes(weapon) ? targetsFor(weapon, situation) : [];
  const widest = bestOf(targets, ({ squares }) => squares.length);
  return widest.length > 0 ? pick(widest, random).launch : undefined;
};

/** Takes every place where a ship fits to be as likely as any other. Only for when no ship is wounded. */
function evenForecast(situation: Situation): Forecast {
  const known = new Set(situation.chart.map(({ square }) => square));
  const places = [...new Set(hidingPlaces(situation))].filter(
    ({ squares }) => !squares.some((square) => known.has(square)),
  );
  return shipsAfloat(situation.chart, situation.rules).map((ship) =>
    normalised(
      places
        .filter((place) => place.ship === ship)
        .map(({ squares }) => ({ ship, squares, isWounded: false, chance: 1 })),
    ),
  );
}

/** Finishes a wounded ship with shells, and searches with the weapon that covers most hiding places for its price. */
export const captainTactics: Tactics = (situation, random) => {
  const { clues, arsenal } = situation;
  const pings = pingsIn(situation);
  if (pings.length + arsenal.ready.length === 0 || isShipWounded(situation)) return undefined;
  const forecast = clues.reduce(withClue, evenForecast(situation));
  return pings.length > 0
    ? likeliestShot(situation, forecast, random)
    : bestLaunch(situation, forecast, random);
};
