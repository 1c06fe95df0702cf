import { BOTS } from "../../src/bots";
import { hideBy } from "../../src/bots/hiding";
import { mean } from "../../src/cli/arena/statistics";
import { branch, fleetRulesOf, seeded, variantIn } from "../../src/engine";
import { missionMemory } from "../../src/modes/campaign/game";
import { MISSIONS } from "../../src/modes/campaign/missions";
import { starsEarned } from "../../src/modes/campaign/stars";
import { playMatch } from "./match";
import { estimate, quantile } from "./statistics";

const FIRST_WINS = 90;
const LAST_WINS = [25, 40];
const EVERY_STAR = 10;
const SKILL_FROM = 4;

/** A campaign in which the stand-in hid as it always does. */
const campaignOf = (standIn, seed) =>
  MISSIONS.map(({ number, rules }) => ({
    number,
    pastFleet: {
      fleet: BOTS[standIn].hide(seeded(branch(seed, "past", number)), fleetRulesOf(rules, 0)),
      variant: variantIn(rules),
      spacing: rules.spacing,
    },
  }));

/** Studying a memory is slow, so ten games share one, as a player's retries do. */
function playMission(mission, standIn, seed, game) {
  const { bot, hiding, studies } = mission.enemy;
  const enemy = {
    ...BOTS[bot],
    ...(hiding && { hide: (random, rules) => hideBy(hiding, random, rules) }),
    ...(studies && {
      memory: missionMemory(mission, campaignOf(standIn, branch(seed, Math.floor(game / 10)))),
    }),
  };
  return playMatch(mission.rules, [standIn, enemy], branch(seed, mission.number, game), 0);
}

function measure(mission, standIn, { games, seed }) {
  const matches = Array.from({ length: games }, (_, game) => playMission(mission, standIn, seed, game));
  const earned = matches.map((match) => starsEarned(mission, match));
  const stars = [0, 1, 2].map((star) => earned.map((won) => 100 * Number(won[star])));
  const rounds = quantile(
    matches.map(({ round }) => round),
    0.5,
  );
  const cells = stars.map((shares) => estimate(shares, 0).padStart(9)).join("");
  console.log(`${`${mission.number} ${mission.id}`.padEnd(15)}${cells}${String(rounds).padStart(8)}`);
  return stars.map(mean);
}

const report = (target, isMet) => console.log(`${isMet ? "met" : "MISSED"}: ${target}`);

/** Skill decides a mission if firing at random wins it less than half as often as the Captain does. */
function compareSkill(missions, { cadet, captain }, games) {
  const variance = (share) => (share * (100 - share)) / (games - 1);
  console.log("\nHalf the Captain's wins less the Cadet's, in points");
  const margins = missions.flatMap(({ number, id }, i) => {
    if (number < SKILL_FROM) return [];
    const margin = captain[i] / 2 - cadet[i];
    const error = Math.sqrt(variance(captain[i]) / 4 + variance(cadet[i]));
    console.log(`${`${number} ${id}`.padEnd(15)}${`${margin.toFixed(0)} ± ${error.toFixed(0)}`.padStart(9)}`);
    return margin;
  });
  report(
    `from mission ${SKILL_FROM}, the Cadet wins under half as often as the Captain`,
    margins.every((margin) => margin > 0),
  );
}

/** Plays each mission with a bot in the player's seat. `--bot` and `--mission` narrow it. */
export function campaign({ bot = ["cadet", "captain", "admiral"], mission: numbers, ...options }) {
  const missions = MISSIONS.filter(({ number }) => numbers?.includes(String(number)) ?? true);
  const winsBy = {};
  for (const standIn of bot) {
    console.log(`\n${standIn.padEnd(15)}    won %  star 2 %  star 3 %  rounds`);
    const shares = missions.map((mission) => measure(mission, standIn, options));
    const wins = shares.map(([won]) => won);
    winsBy[standIn] = wins;
    if (standIn === "admiral")
      report(`every star in at least ${EVERY_STAR}%`, Math.min(...shares.flat()) >= EVERY_STAR);
    if (standIn !== "captain" || numbers) continue;
    report(`at least ${FIRST_WINS}% of the first`, wins[0] >= FIRST_WINS);
    report(
      `${LAST_WINS.join(" to ")}% of the last`,
      wins.at(-1) >= LAST_WINS[0] && wins.at(-1) <= LAST_WINS[1],
    );
    // Two standard errors of a difference, at the widest.
    const noise = 200 * Math.sqrt(0.5 / options.games);
    report(
      `no rise of over ${noise.toFixed(0)} points`,
      wins.every((won, i) => i === 0 || won <= wins[i - 1] + noise),
    );
  }
  if (winsBy.cadet && winsBy.captain) compareSkill(missions, winsBy, options.games);
}
