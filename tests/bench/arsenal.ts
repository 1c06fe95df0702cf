import { BOTS } from "../../src/bots";
import { branch, CLASSIC, presetRules, WEAPONS } from "../../src/engine";
import { playMatch } from "./match";
import { estimate, quantile } from "./statistics";

/** The Captain, knowing only some of the weapons. */
const captainWith = (...weapons) => ({
  ...BOTS.captain,
  attack({ arsenal, ...sight }, random) {
    const ready = arsenal.ready.filter((weapon) => weapons.includes(weapon));
    return BOTS.captain.attack({ ...sight, arsenal: { ...arsenal, weapons, ready } }, random);
  },
});

const timed = (bot, times) => ({
  ...bot,
  attack(sight, random) {
    const start = performance.now();
    const attack = bot.attack(sight, random);
    times.push(performance.now() - start);
    return attack;
  },
});

/** In per cent. A draw is half a win. */
const shareOf = (matches, seatIn) =>
  estimate(
    matches.map((match) =>
      match.result.kind === "draw" ? 50 : 100 * (match.result.winner === seatIn(match)),
    ),
    1,
  );

function lengthOf(matches) {
  const rounds = matches.map(({ round }) => round);
  return `median ${quantile(rounds, 0.5)}, mean ${estimate(rounds, 1)}`;
}

function usesIn(matches) {
  const uses = matches.flatMap(({ weaponUses }) => weaponUses.filter(({ by }) => by === 0));
  const perGame = (weapon) => uses.filter(({ launch }) => launch.weapon === weapon).length / matches.length;
  return WEAPONS.map((weapon) => `${weapon} ${perGame(weapon).toFixed(1)}`).join(", ");
}

export function arsenal({ games, seed, variant }) {
  const rules = { ...CLASSIC, ...presetRules(variant), turn: "again", arms: "arsenal" };
  /** The seats take turns to go first. */
  function contest(name, players, count = games, change = {}) {
    const matches = Array.from({ length: count }, (_, game) =>
      playMatch({ ...rules, ...change }, players, branch(seed, name, game), game % 2),
    );
    console.log(
      `${name}: ${shareOf(matches, () => 0)}% of ${count}; rounds ${lengthOf(matches)}; ${usesIn(matches)}`,
    );
    return matches;
  }
  // Wide gaps need fewer games, and the Admiral's are slow.
  const [fewer, half] = [Math.ceil(games / 8), Math.ceil(games / 2)];

  const even = contest("captain v captain", ["captain", "captain"]);
  console.log(`going first: ${shareOf(even, ({ first }) => first)}%`);
  contest("the same with shells only", ["captain", "captain"], fewer, { arms: "shells" });
  for (const [i, weapon] of WEAPONS.entries())
    for (const rival of WEAPONS.slice(i + 1))
      contest(`${weapon} v ${rival}`, [captainWith(weapon), captainWith(rival)]);
  for (const weapon of WEAPONS) contest(`all three v ${weapon}`, ["captain", captainWith(weapon)]);
  contest("lieutenant v cadet", ["lieutenant", "cadet"], fewer);
  contest("captain v lieutenant", ["captain", "lieutenant"], fewer);
  const times = [];
  contest("admiral v captain", [timed(BOTS.admiral, times), "captain"], half);
  console.log(`the Admiral's move: ${estimate(times)} ms, p99 ${quantile(times, 0.99).toFixed(1)} ms`);
}
