import { type Attempt, accept, chanceAt, placeAt, refuse, type Square } from "../../../engine";
import { oddsOf } from "../../../odds";
import { type BattleRefusal, fire, launchWeapon, plotShip } from "./battle";
import type { Setup } from "./courses";
import { knowledgeOf } from "./knowledge";
import { NOTHING_TOLD } from "./listen";
import {
  type Action,
  isOver,
  logged,
  mostHull,
  nextCourses,
  offerOf,
  type Patrol,
  type Stage,
  sail,
  startPatrol,
} from "./patrol";
import { REFITS, type RefitName } from "./refits";
import { clearedOutcome, prizeOf, tallyAfter } from "./scoring";
import { afloatIn, missesIn, type Sea } from "./sea";
import { SEAS, SLOTS } from "./tuning";

export type PatrolRefusal =
  | BattleRefusal
  | { readonly reason: "wrongStage"; readonly stage: Stage }
  | { readonly reason: "notOffered" | "notHeld" | "slotsFull" | "slotFree" };

type Acted = Attempt<Patrol, PatrolRefusal>;

const STAGES: Readonly<Record<Exclude<Action["type"], "resign">, Stage>> = {
  fire: "sea",
  launch: "sea",
  plot: "sea",
  freeShot: "freeShot",
  take: "refit",
  skip: "refit",
  sail: "course",
};

const gunAfterPlot = ({ refits }: Patrol): RefitName | undefined =>
  refits.find((name) => REFITS[name].firesAfterPlot);

function clear(patrol: Patrol): Patrol {
  const underPar = Math.max(0, patrol.sea.course.par - missesIn(patrol.sea));
  const outcome = clearedOutcome(patrol, underPar);
  const stage = patrol.sea.course.sea === SEAS ? "won" : "refit";
  const paid: Patrol = { ...patrol, stage, hullWon: patrol.hullWon + prizeOf(patrol, "hull") };
  return logged(
    paid,
    { kind: "cleared", underPar },
    { ...NOTHING_TOLD, acted: outcome.acted },
    { after: tallyAfter(paid, outcome) },
  );
}

/** Where a move at sea leaves the patrol. */
function judged(moved: Acted): Acted {
  if (!moved.ok) return moved;
  const patrol = moved.value;
  if (patrol.tally.hull === 0) return accept({ ...patrol, stage: "lost" });
  if (afloatIn(patrol.sea).length === 0) return accept(clear(patrol));
  const event = patrol.sea.log.at(-1)?.event;
  return accept({
    ...patrol,
    stage: event?.kind === "plot" && event.isRight && gunAfterPlot(patrol) ? "freeShot" : "sea",
  });
}

function take(patrol: Patrol, refit: RefitName, drop: RefitName | undefined): Acted {
  const isFull = patrol.refits.length >= SLOTS;
  if (!offerOf(patrol).includes(refit)) return refuse({ reason: "notOffered" });
  if (drop && !patrol.refits.includes(drop)) return refuse({ reason: "notHeld" });
  if (isFull !== (drop !== undefined)) return refuse({ reason: isFull ? "slotsFull" : "slotFree" });
  const refits = drop ? patrol.refits.with(patrol.refits.indexOf(drop), refit) : [...patrol.refits, refit];
  const added = REFITS[refit].mostHull === 1 ? (patrol.tuning.refits[refit] ?? 0) : 0;
  const hull = Math.min(mostHull({ ...patrol, refits }), patrol.tally.hull + added);
  return accept({ ...patrol, stage: "course", refits, tally: { ...patrol.tally, hull } });
}

function step(before: Patrol, action: Action): Acted {
  if (action.type === "resign" ? isOver(before) : before.stage !== STAGES[action.type])
    return refuse({ reason: "wrongStage", stage: before.stage });
  const patrol = { ...before, actions: [...before.actions, action] };
  switch (action.type) {
    case "fire":
      return judged(fire(patrol, action.square));
    case "freeShot":
      return judged(fire(patrol, action.square, gunAfterPlot(patrol)));
    case "launch":
      return judged(launchWeapon(patrol, action.launch));
    case "plot":
      return judged(plotShip(patrol, placeAt(action.ship, action.placement)));
    case "take":
      return take(patrol, action.refit, action.drop);
    case "resign":
      return accept({ ...patrol, stage: "lost" });
    case "skip":
      return accept({ ...patrol, stage: "course" });
    case "sail":
      return accept(
        sail({ ...patrol, past: [...patrol.past, patrol.sea] }, nextCourses(patrol)[action.course]),
      );
  }
}

function likeliestSquare(sea: Sea): Square {
  const { chart, rules, clues, open } = knowledgeOf(sea);
  const odds = oddsOf(chart, rules, clues);
  return open.reduce((best, square) =>
    chanceAt(odds, square, rules) > chanceAt(odds, best, rules) ? square : best,
  );
}

/** Plays the player's action, and the shot of any refit that it sets off, which `aim` places. */
export function act(patrol: Patrol, action: Action, aim: (sea: Sea) => Square = likeliestSquare): Acted {
  const acted = step(patrol, action);
  return acted.ok && acted.value.stage === "freeShot"
    ? step(acted.value, { type: "freeShot", square: aim(acted.value.sea) })
    : acted;
}

/** Nothing, unless these actions could have been played. */
export function restorePatrol(setup: Setup, actions: readonly Action[]): Patrol | undefined {
  const played = actions.reduce<Acted>(
    (sofar, action) => (sofar.ok ? step(sofar.value, action) : sofar),
    accept(startPatrol(setup)),
  );
  return played.ok && played.value.stage !== "freeShot" ? played.value : undefined;
}
