import { openSquares } from "../../src/engine";
import { placing, SPREAD, shipSquares } from "./fixtures";

export const SIDES = [0, 1];

/** Each side does the next thing that it can, reconnecting if need be. Both hide and hunt the same fleet. */
export async function playOn(
  net,
  isDone = () => SIDES.every((side) => net.news(side)?.audit),
  mend = () => net.connect(),
) {
  for (let step = 0; !isDone(); step++) {
    if (step > 200) throw new Error(`Stuck: ${SIDES.map((side) => net.games[side].match().phase)}`);
    if (SIDES.some((side) => net.news(side)?.link.step !== "up")) await mend();
    for (const side of SIDES) {
      const { phase, canFire, waters, shotsDue, rules } = net.games[side].match();
      const ships = Object.fromEntries(rules.fleet.map((ship) => [ship, SPREAD[ship]]));
      const taken = shipSquares(ships);
      const open = openSquares(waters[1].shots, rules).toSorted(
        (a, b) => taken.includes(b) - taken.includes(a),
      );
      if (phase === "placement") await net.say(side, ...placing(ships), "ready");
      else if (canFire && !isDone()) await net.say(side, `fire ${open.slice(0, shotsDue).join(" ")}`);
    }
  }
}

export const mirrored = (log) =>
  log.map((line) =>
    line.replace(/^(You fire|Friend fires)/, (who) => (who === "You fire" ? "Friend fires" : "You fire")),
  );
export const saying = (net, side) => net.news(side).news;
export const shotsMade = (net, count) => () => net.games[0].match().history.length >= count;
