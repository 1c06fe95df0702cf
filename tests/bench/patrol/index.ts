import { mean, standardError } from "../../../src/cli/arena/statistics";
import { branch } from "../../../src/engine";
import {
  coursesTo,
  GRADES,
  mostHull,
  REFIT_NAMES,
  SEAS,
  sail,
  startPatrol,
  TUNING,
  VESSELS,
} from "../../../src/modes/patrol/rules";
import { estimate, quantile } from "../statistics";
import { atRandom, cautiously, well, without } from "./choices";
import { playPatrol, playSea, seaOfPlotTip } from "./play";
import { expert, fair, novice, SURE, wanderer } from "./players";

const CERTAINTY = 0.7;
const CERTAINTIES = [0.3, 0.5, CERTAINTY, 0.9];
const PLAYERS = {
  novice: [novice, atRandom],
  fair: [fair, cautiously],
  expert: [expert(CERTAINTY), well],
  "expert at random": [expert(CERTAINTY), atRandom],
  // Insurance would waste a slot of one who never gambles.
  [SURE]: [expert(SURE), without("insurance")],
  ...Object.fromEntries(
    CERTAINTIES.filter((each) => each !== CERTAINTY).map((each) => [each, [expert(each), well]]),
  ),
};
/** The refits that do nothing alone. */
const PARTNERS = { magazine: "airWing", spotter: "dummyRounds" };

const report = (target, isMet) => console.log(`${isMet ? "met" : "MISSED"}: ${target}`);
const isWithin = (value, least, most) => value >= least && value <= most;
const column = (results, name) => results.map((result) => result[name]);
const gains = (results, base, name) => results.map((result, i) => result[name] - base[i][name]);
const isClear = (gain) => mean(gain) > 2 * standardError(gain);
const winRate = (results) => mean(column(results, "won"));

function setupsOf(count, { seed, tuning }, grade, vessel = VESSELS[0]) {
  return Array.from({ length: count }, (_, i) => ({
    seed: branch(seed, "patrol", i),
    grade,
    vessel,
    tuning,
  }));
}

/** Plays and prints a row, once. Every row has the same seeds. */
function rowOf(options, name, grade, vessel = VESSELS[0]) {
  const who = name === SURE ? "expert when sure" : typeof name === "number" ? `expert at ${name}` : name;
  const label = `${who}, grade ${grade}, ${vessel}`;
  if (options.rows.has(label)) return options.rows.get(label);
  const results = setupsOf(options.patrols, options, grade, vessel).map((setup) =>
    playPatrol(setup, ...PLAYERS[name]),
  );
  const moves = column(
    results.filter(({ won }) => won),
    "moves",
  );
  console.log(
    `${label.padEnd(36)} won ${estimate(column(results, "won"), 1)}%, median sea ${quantile(column(results, "sea"), 0.5)},`,
    `score ${estimate(column(results, "score"), 0)}${moves.length > 1 ? `, ${estimate(moves, 1)} moves a win` : ""}`,
  );
  options.rows.set(label, results);
  return results;
}

function players(options) {
  const [first, second, third] = ["novice", "fair", "expert"].map((name) => rowOf(options, name, 1));
  const median = quantile(column(first, "sea"), 0.5);
  report(
    "the novice wins 10 to 30%, with a median of sea 6 or later",
    isWithin(winRate(first), 10, 30) && median >= 6,
  );
  report("the fair player wins 50 to 75%", isWithin(winRate(second), 50, 75));
  report("the expert wins 95% or more", winRate(third) >= 95);
  const lengths = [first, second, third].map((results) =>
    mean(
      column(
        results.filter(({ won }) => won),
        "moves",
      ),
    ),
  );
  report(
    "120 to 200 moves for a win",
    lengths.every((moves) => isWithin(moves, 120, 200)),
  );
}

function skill(options) {
  const gain = gains(rowOf(options, "expert", 1), rowOf(options, "fair", 1), "score");
  const ahead = gain.map((each) => 100 * Number(each > 0));
  report(`the expert outscores the fair player 85% of the time: ${estimate(ahead, 1)}%`, mean(ahead) >= 85);
}

function grades(options) {
  const [second, third] = ["fair", "expert"].map((name) =>
    Array.from({ length: GRADES }, (_, i) => rowOf(options, name, i + 1)),
  );
  report("at the last grade, the expert wins 25 to 50%", isWithin(winRate(third.at(-1)), 25, 50));
  report("at the last grade, the fair player wins under 10%", winRate(second.at(-1)) < 10);
  // A player who nearly always wins, or nearly never, can't tell two grades apart.
  const isHarder = Array.from({ length: GRADES - 1 }, (_, i) => {
    const lost = [second, third].map((rows) => gains(rows[i], rows[i + 1], "won"));
    console.log(
      `  grade ${i + 2} costs the fair player ${estimate(lost[0], 1)}, the expert ${estimate(lost[1], 1)}`,
    );
    return lost.some(isClear) && !lost.some((each) => isClear(each.map((points) => -points)));
  });
  report(
    "each grade is harder than the last for one player, and easier for neither",
    !isHarder.includes(false),
  );
}

function choices(options) {
  const gain = gains(rowOf(options, "expert", GRADES), rowOf(options, "expert at random", GRADES), "won");
  report(`choosing well adds 15 points: ${estimate(gain, 1)}`, mean(gain) >= 15);
}

function plots(options) {
  const sure = rowOf(options, SURE, 1);
  const shares = CERTAINTIES.map((certainty) => {
    const gain = gains(rowOf(options, certainty === CERTAINTY ? "expert" : certainty, 1), sure, "score");
    const share = gain.map((each) => (100 * each) / mean(column(sure, "score")));
    console.log(`  plotting at ${certainty}, against only when sure: ${estimate(share, 1)}%`);
    return mean(share);
  });
  const top = Math.max(...shares);
  report(
    "the best certainty is 40 to 90%, by a tenth",
    top >= 10 && isWithin(CERTAINTIES[shares.indexOf(top)], 0.4, 0.9),
  );
}

function ships(options) {
  const isEasier = [
    ["fair", 1],
    ["expert", GRADES],
  ].flatMap(([name, grade]) =>
    VESSELS.slice(1).map((vessel) => {
      const gain = gains(rowOf(options, name, grade, vessel), rowOf(options, name, grade), "won");
      console.log(`  against the first ship: ${estimate(gain, 1)} points`);
      return mean(gain) > 0;
    }),
  );
  report("no ship is easier than the first", !isEasier.includes(true));
}

function mustHaves(options) {
  const [player] = PLAYERS.expert;
  const added = setupsOf(options.patrols, options, GRADES).map((setup) => {
    const played = new Map();
    const base = playPatrol(setup, player, well, played).won;
    return REFIT_NAMES.map((name) => base - playPatrol(setup, player, without(name), played).won);
  });
  const means = REFIT_NAMES.map((name, i) => {
    console.log(`${name.padEnd(18)} adds ${estimate(column(added, i), 1)} points`);
    return mean(column(added, i));
  });
  report("no refit adds over 20 points", Math.max(...means) <= 20);
}

/** One sea, from the second to the last by turns, begun three short of full hull and with a multiplier of 5. */
function seaWith(refits, setup, i) {
  const fitted = { ...startPatrol(setup), refits };
  const tally = { hull: mostHull(fitted) - 3, score: 0, multiplier: 5 };
  const course = coursesTo(setup, 2 + (i % (SEAS - 1)))[Math.floor(i / (SEAS - 1)) % 2];
  const { log } = playSea(sail({ ...fitted, tally }, course), PLAYERS.expert[0]).sea;
  return log.at(-1).after;
}

function duds(options) {
  // A repair would often fill the hull, and hide what was saved.
  const tuning = { ...options.tuning, repair: 0 };
  const setups = setupsOf(options.seas, { ...options, tuning }, 1);
  const play = (refits) => setups.map((setup, i) => seaWith(refits, setup, i));
  const bare = play([]);
  const useless = REFIT_NAMES.filter((name) => {
    const partners = PARTNERS[name] ? [PARTNERS[name]] : [];
    const [results, base] = [play([name, ...partners]), PARTNERS[name] ? play(partners) : bare];
    const [hull, score, multiplier] = ["hull", "score", "multiplier"].map((what) =>
      gains(results, base, what),
    );
    console.log(
      `${[name, ...partners].join(" with ").padEnd(27)} hull ${estimate(hull)}, score ${estimate(score, 0)}, multiplier ${estimate(multiplier)}`,
    );
    return ![hull, score, multiplier].some(isClear);
  });
  report(
    `each refit adds hull, score or multiplier, by two standard errors ${useless}`,
    useless.length === 0,
  );
}

function tips(options) {
  for (const [name, player] of Object.entries({ novice, wanderer })) {
    const seas = setupsOf(options.patrols, options, 1).map((setup) => seaOfPlotTip(setup, player));
    const by = (last) => seas.map((sea) => 100 * Number(sea <= last));
    console.log(
      `${name.padEnd(9)} is taught to plot in sea 1 ${estimate(by(1), 1)}%, by sea 2 ${estimate(by(2), 1)}%`,
    );
    report(`the ${name} is taught to plot by sea 2, 95% of the time`, mean(by(2)) >= 95);
  }
}

const PARTS = { tips, players, skill, grades, choices, plots, ships, mustHaves, duds };

/** `--part` narrows it, `--patrols` is the size of a row, and `--seas` that of a row of `duds`. */
export function patrol({ part = Object.keys(PARTS), patrols = 400, seas = 1000, seed, tuning = TUNING }) {
  const options = { patrols: Number(patrols), seas: Number(seas), seed, tuning, rows: new Map() };
  for (const name of part) PARTS[name](options);
}
