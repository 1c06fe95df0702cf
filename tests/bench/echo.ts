import { BOTS } from "../../src/bots";
import { beliefsFrom } from "../../src/bots/admiral/beliefs";
import { echoAim } from "../../src/bots/admiral/echoAim";
import { branch, CLASSIC, presetRules, randomFleet, seeded } from "../../src/engine";
import { hunt } from "../support/fixtures";
import { estimate, quantile, stopwatch } from "./statistics";

/** The yardstick: the Admiral's drawn fleets, with no value put on what an answer would tell. */
const likeliest = {
  aim: (sight, random) => echoAim(sight, beliefsFrom(sight).slice(0, 1), random, 0),
};

const SHOOTERS = { ...BOTS, likeliest };

/** The shots to sink uniform fleets under the echo rule. The Admiral plays every game, and the others the first fifth. */
export function echo({ games, seed, variant, bot = Object.keys(SHOOTERS) }) {
  const rules = { ...CLASSIC, ...presetRules(variant), miss: "echo" };
  let admiral = [];
  for (const name of bot.toSorted((a, b) => Number(b === "admiral") - Number(a === "admiral"))) {
    const times = [];
    function aim(sight, random) {
      const elapsed = stopwatch();
      const squares = SHOOTERS[name].aim({ ...sight, prior: "uniform" }, random);
      times.push(elapsed());
      return squares;
    }
    const shots = Array.from({ length: name === "admiral" ? games : Math.ceil(games / 5) }, (_, game) => {
      const fleet = randomFleet(seeded(branch(seed, game, "hide")), rules);
      return hunt({ aim }, fleet, seeded(branch(seed, game, "aim")), [], rules).length;
    });
    const gaps = admiral.slice(0, shots.length).map((each, game) => shots[game] - each);
    console.log(
      `${name}: ${estimate(shots)} shots in ${shots.length} games` +
        (gaps.length > 0 ? `, ${estimate(gaps)} more than the Admiral` : "") +
        `; a move takes ${estimate(times)} ms, p99 ${quantile(times, 0.99).toFixed(1)} ms`,
    );
    if (name === "admiral") admiral = shots;
  }
}
