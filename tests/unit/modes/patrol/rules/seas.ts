import { draftOf, insist, placeAt } from "../../../../../src/engine";
import { act, MINE, mostHull, startPatrol, TUNING } from "../../../../../src/modes/patrol/rules";

/** Examples state their own numbers, so that a retuning leaves them true. */
const NUMBERS = {
  ...TUNING,
  hull: 15,
  repair: 7,
  missCost: 1,
  wrongPlotCost: 2,
  hitPoints: 100,
  parPoints: 200,
  traits: { ...TUNING.traits, fog: 3, mines: 3, heavyGuns: 2 },
};

export const setupOf = (seed, grade = 1, tuning = TUNING) => ({ seed, grade, vessel: "corvette", tuning });

/** "cruiser C3 across" */
function placed(text) {
  const [ship, from, direction = "across"] = text.split(" ");
  return placeAt(ship, { from, direction });
}

export const CRUISER = "cruiser C3 across";
export const DESTROYER = "destroyer G6 down";

/**
 * A patrol in a 7x7 sea with a par of 5. `refits` gives each one's number. Unless `ships` says otherwise, the Cruiser
 * is on C3 to E3 and the Destroyer on G6 and G7.
 */
export function at({ ships = [CRUISER, DESTROYER], refits = {}, tally, grade, land = [], ...course } = {}) {
  const all = ships.map(placed);
  const afloat = all.filter(({ ship }) => ship !== MINE);
  const tuning = { ...NUMBERS, refits: { ...NUMBERS.refits, ...refits } };
  const patrol = { ...startPatrol(setupOf(1, grade, tuning)), refits: Object.keys(refits) };
  const start = { ...patrol.tally, hull: mostHull(patrol), ...tally };
  const variant = { columns: 7, rows: 7, land, fleet: afloat.map(({ ship }) => ship) };
  const mines = all.length - afloat.length;
  return {
    ...patrol,
    tally: start,
    fleet: draftOf(all),
    sea: {
      course: { ...patrol.sea.course, par: 5, variant, mines, ...course },
      refits: patrol.refits,
      start,
      log: [],
    },
  };
}

/** A square is a shot, a placed ship is a plot, and anything else is an action. */
export function actionOf(move) {
  if (typeof move !== "string") return move;
  if (!move.includes(" ")) return { type: "fire", square: move };
  return { type: "plot", ship: placed(move).ship, placement: placed(move) };
}

export const after = (patrol, ...moves) =>
  moves.reduce((sofar, move) => insist(act(sofar, actionOf(move))), patrol);

export function refusalOf(patrol, move) {
  const acted = act(patrol, actionOf(move));
  return acted.ok ? undefined : acted.refusal.reason;
}

export const last = ({ sea }) => sea.log.at(-1);
