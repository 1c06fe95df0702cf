import { BOTS } from "../../src/bots";
import {
  branch,
  fleetRulesOf,
  insist,
  other,
  play,
  SEATS,
  seeded,
  shotsDue,
  startMatch,
  targetOf,
  truthfulAnswer,
  weaponsIn,
  weaponsReady,
} from "../../src/engine";

function attackBy(bot, match, seed) {
  const { rules, turn } = match;
  const [chart, soundings] = [match.charts[turn], match.soundings[turn]];
  const attack = bot.attack(
    {
      chart,
      soundings,
      rules: targetOf(match, turn),
      shots: shotsDue(match),
      memory: bot.memory ?? [],
      arsenal: { weapons: weaponsIn(rules), ready: weaponsReady(match), charges: match.charges[turn] },
    },
    seeded(branch(seed, turn, "aim", chart.length + soundings.length)),
  );
  return "weapon" in attack ? { kind: "launch", launch: attack } : { kind: "call", squares: attack };
}

/**
 * Plays a match to its end, with the chance that the game would use for this seed. Each player is a bot's name, or a
 * bot such as `{ ...BOTS.admiral, hide, memory }`. An illegal move throws.
 */
export function playMatch(rules, players, seed, first) {
  const bots = players.map((player) => (typeof player === "string" ? BOTS[player] : player));
  const fleets = SEATS.map((seat) =>
    bots[seat].hide(seeded(branch(seed, seat, "hide")), fleetRulesOf(rules, seat)),
  );
  let match = startMatch(rules, first);
  while (!match.result) {
    const move = truthfulAnswer(match, fleets[other(match.turn)]) ?? attackBy(bots[match.turn], match, seed);
    match = insist(play(match, move));
  }
  return match;
}
