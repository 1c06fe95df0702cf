import {
  type Answer,
  type Attempt,
  accept,
  answerTo,
  insist,
  isOnBoard,
  type Launch,
  LENGTHS,
  type Match,
  type MoveRefusal,
  type PlacedShip,
  placeAt,
  play,
  refuse,
  type Ship,
  type Square,
  shipAt,
  shotAt,
  truthfulAnswer,
  type Weapon,
} from "../../../engine";
import { MINE } from "./courses";
import { knowledgeOf } from "./knowledge";
import { echoFrom, linesThrough, NOTHING_TOLD, type Told, together, toldByWrongPlot } from "./listen";
import { logged, type Patrol } from "./patrol";
import type { RefitName } from "./refits";
import {
  fixed,
  hitOutcome,
  missOutcome,
  type Outcome,
  rightPlotOutcome,
  tallyAfter,
  wrongPlotOutcome,
} from "./scoring";
import {
  afloatIn,
  chartOf,
  type Entry,
  foundIn,
  instrumentIn,
  matchOf,
  type Sea,
  type SeaEvent,
  weaponsLeft,
  wrongPlotsIn,
} from "./sea";

export type PlotRefusal =
  | { readonly reason: "plotNotAfloat" | "plotOffBoard" | "plotRepeated"; readonly ship: Ship }
  | { readonly reason: "plotOnLand" | "plotOnWreck" | "plotOnWater"; readonly square: Square };

export type BattleRefusal =
  MoveRefusal | PlotRefusal | { readonly reason: "weaponUsedUp"; readonly weapon: Weapon };

type Shooter = Extract<SeaEvent, { kind: "shot" }>["by"];
type Landed = Pick<Entry, "match" | "found">;

const actedBy = (...acted: readonly (RefitName | undefined)[]): Told => ({
  ...NOTHING_TOLD,
  acted: acted.filter((name) => name !== undefined),
});

/** The sea as it is once a shot has landed, for instruments to listen to. */
const seaAfter = (patrol: Patrol, landed: Landed): Sea =>
  logged(patrol, { kind: "listen" }, NOTHING_TOLD, landed).sea;

const record = (
  patrol: Patrol,
  event: SeaEvent,
  told: Told,
  outcome: Outcome,
  landed: Partial<Landed> = {},
): Patrol =>
  logged(patrol, event, together(told, actedBy(...outcome.acted)), {
    ...landed,
    after: tallyAfter(patrol, outcome),
  });

/** Answers the next square called. To the match, a mine is a miss. */
function land({ sea, fleet }: Patrol, match: Match, square: Square): Landed & { readonly answer: Answer } {
  const reveal = instrumentIn(sea, "shipHit") ? "hit" : "sunk";
  const truth = answerTo(fleet, match.charts[0], square, { reveal, miss: "plain" });
  const struck = truth.kind === "sunk" ? shipAt(fleet, square) : undefined;
  const answer: Answer = struck?.ship === MINE ? { kind: "miss" } : truth;
  return {
    answer,
    match: insist(play(match, { kind: "answer", answer })),
    found: struck && placeAt(struck.ship, struck),
  };
}

function toldBySinking(patrol: Patrol, square: Square, landed: Landed): Told {
  const sea = seaAfter(patrol, landed);
  const buoy = afloatIn(sea).length > 0 ? instrumentIn(sea, "sinkingEcho") : undefined;
  return buoy
    ? together(actedBy(buoy), echoFrom(square, sea, patrol.fleet, patrol.tuning, true))
    : NOTHING_TOLD;
}

function takeShot(patrol: Patrol, called: Match, square: Square, by: Shooter, refit?: RefitName): Patrol {
  const { sea, fleet, tuning } = patrol;
  const { answer, ...landed } = land(patrol, called, square);
  const isMine = landed.found?.ship === MINE;
  const note = (told: Told, outcome: Outcome): Patrol =>
    record(
      patrol,
      { kind: "shot", square, answer, by, isMine },
      together(actedBy(refit), told),
      outcome,
      landed,
    );
  if (answer.kind === "sunk") return note(toldBySinking(patrol, square, landed), hitOutcome(patrol, square));
  if (answer.kind === "hit") return note(actedBy(instrumentIn(sea, "shipHit")), hitOutcome(patrol, square));
  if (by === "weapon" || (by === "refit" && isMine)) return note(NOTHING_TOLD, fixed({}));
  if (isMine) return note(NOTHING_TOLD, fixed({ hull: -(tuning.traits.mines ?? 0) }));
  const after = seaAfter(patrol, landed);
  const isMarked = knowledgeOf(sea).clear.includes(square);
  const echo = echoFrom(square, after, fleet, tuning, !isMarked);
  const told = isMarked ? echo : together(echo, linesThrough(square, after, fleet));
  if (by === "refit") return note(told, fixed({}));
  return note(told, isMarked ? fixed({ hull: -tuning.missCost }) : missOutcome(patrol, echo.heard?.distance));
}

export function fire(patrol: Patrol, square: Square, refit?: RefitName): Attempt<Patrol, MoveRefusal> {
  const called = play(matchOf(patrol.sea), { kind: "call", squares: [square] });
  return called.ok
    ? accept(takeShot(patrol, called.value, square, refit ? "refit" : "shell", refit))
    : called;
}

export function launchWeapon(patrol: Patrol, launch: Launch): Attempt<Patrol, BattleRefusal> {
  const { sea, fleet, tuning } = patrol;
  const held = weaponsLeft(sea, tuning).find(({ weapon }) => weapon === launch.weapon);
  if (!held?.left) return refuse({ reason: held ? "weaponUsedUp" : "noSuchWeapon", weapon: launch.weapon });
  const launched = play(matchOf(sea), { kind: "launch", launch });
  if (!launched.ok) return launched;
  const reply = truthfulAnswer(launched.value, fleet);
  const count = reply?.kind === "count" ? reply.count : undefined;
  const match = reply?.kind === "count" ? insist(play(launched.value, reply)) : launched.value;
  const told = { ...actedBy(held.refit), clues: count === undefined ? [] : match.soundings[0].slice(-1) };
  const answerAll = (sofar: Patrol): Patrol => {
    const now = matchOf(sofar.sea);
    return now.called[0] ? answerAll(takeShot(sofar, now, now.called[0], "weapon")) : sofar;
  };
  return accept(answerAll(logged(patrol, { kind: "launch", launch, count }, told, { match })));
}

/** It looks only at what the chart already shows, so that trying a place never tells anything. */
export function faultInPlot(sea: Sea, { ship, squares }: PlacedShip): PlotRefusal | undefined {
  const { variant } = sea.course;
  const { chart } = knowledgeOf(sea);
  if (!afloatIn(sea).some((each) => LENGTHS[each] === LENGTHS[ship]))
    return { reason: "plotNotAfloat", ship };
  if (squares.filter((square) => isOnBoard(square, variant)).length < LENGTHS[ship])
    return { reason: "plotOffBoard", ship };
  const wrecked = foundIn(sea).flatMap((wreck) => (wreck.ship === MINE ? [] : wreck.squares));
  for (const square of squares) {
    if (variant.land.includes(square)) return { reason: "plotOnLand", square };
    if (wrecked.includes(square)) return { reason: "plotOnWreck", square };
    if (shotAt(chart, square)?.answer.kind === "miss") return { reason: "plotOnWater", square };
  }
  return wrongPlotsIn(sea).some((wrong) => `${wrong.squares}` === `${squares}`)
    ? { reason: "plotRepeated", ship }
    : undefined;
}

/** Ships of one length are interchangeable. */
export function plotShip(patrol: Patrol, plot: PlacedShip): Attempt<Patrol, PlotRefusal> {
  const { sea, fleet } = patrol;
  const fault = faultInPlot(sea, plot);
  if (fault) return refuse(fault);
  const isRight = `${shipAt(fleet, plot.from)?.squares}` === `${plot.squares}`;
  const event = { kind: "plot", plot, isRight } as const;
  if (!isRight)
    return accept(record(patrol, event, toldByWrongPlot(plot, sea, fleet), wrongPlotOutcome(patrol)));
  const squares = plot.squares.filter((square) => !shotAt(chartOf(sea), square));
  const called: Landed = { match: insist(play(matchOf(sea), { kind: "call", squares })), found: undefined };
  const { match, found } = squares.reduce((sofar, square) => land(patrol, sofar.match, square), called);
  const told = toldBySinking(patrol, squares.at(-1) ?? plot.from, { match, found });
  return accept(record(patrol, event, told, rightPlotOutcome(patrol, plot), { match, found }));
}
