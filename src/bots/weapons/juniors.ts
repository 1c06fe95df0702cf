import { openSquares, pick, type Random, shipsAfloat } from "../../engine";
import { bestOf } from "../bot";
import { hidingPlaces } from "../captain";
import { wounds } from "../wounds";
import type { Attack, Situation, Tactics } from "./armed";
import { bestLaunch, likeliestShot } from "./choice";
import { type Forecast, normalised, withSounding } from "./forecast";
import { targetsFor } from "./targets";

const CHANCE_OF_WHIM = 1 / 3;

/** Anywhere in a sounding that still holds a ship. */
function shotInSounding({ chart, rules, soundings }: Situation, random: Random): Attack | undefined {
  if (soundings.length === 0) return undefined;
  const open = openSquares(chart, rules);
  return [
    pick(
      bestOf(open, (square) => Number(soundings.some(({ squares }) => squares.includes(square)))),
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
  const { soundings, arsenal } = situation;
  if (wounds(situation).size > 0) return undefined;
  if (soundings.length > 0) return shotInSounding(situation, random);
  const weapon = pick(arsenal.weapons, random);
  const targets = arsenal.ready.includes(weapon) ? targetsFor(weapon, situation) : [];
  const widest = bestOf(targets, ({ squares }) => squares.length);
  return widest.length > 0 ? pick(widest, random).launch : undefined;
};

/** Takes every place where a ship fits to be as likely as any other. Only for a chart with no wounds. */
function evenForecast(situation: Situation): Forecast {
  const places = [...new Set(hidingPlaces(situation))];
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
  const { soundings, arsenal } = situation;
  if (soundings.length + arsenal.ready.length === 0 || wounds(situation).size > 0) return undefined;
  const forecast = soundings.reduce(withSounding, evenForecast(situation));
  return soundings.length > 0
    ? likeliestShot(situation, forecast, random)
    : bestLaunch(situation, forecast, random);
};
