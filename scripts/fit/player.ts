// One core's share of the games: it is sent weights and seeds, and sends back the shots that each game took.
import type { Weights } from "../../src/bots/admiral/weights";
import { shotsToWin } from "./games";

process.on("message", ([weights, seeds]: [Weights, readonly number[]]) => {
  process.send?.(seeds.map((seed) => shotsToWin(weights, seed)));
});
