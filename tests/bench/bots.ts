import { BOTS } from "../../src/bots";
import { branch, randomFleet, seeded } from "../../src/engine";
import { hunt } from "../support/fixtures";
import { estimate } from "./statistics";

const GAMES = 1000;

export function bots() {
  console.log(`Mean shots to sink a uniform fleet, over ${GAMES} games`);
  for (const [name, bot] of Object.entries(BOTS)) {
    const shots = Array.from({ length: GAMES }, (_, game) => {
      const fleet = randomFleet(seeded(branch(game, "bench", "fleet")), "touch");
      return hunt(bot, fleet, seeded(branch(game, "bench", name))).length;
    });
    console.log(name.padEnd(12), estimate(shots));
  }
}
