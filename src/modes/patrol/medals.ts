import { shotAt } from "../../engine";
import { FEATS, MEDAL_NAMES, type PatrolMedal } from "./result";
import { chartOf, type Entry, GRADES, missesIn, type Patrol, type Sea } from "./rules";

/** An entry of a log, and its sea as it was just before. */
export interface Moment {
  readonly entry: Entry;
  readonly sea: Sea;
}

export const momentsOf = ({ past, sea }: Patrol): readonly Moment[] =>
  [...past, sea].flatMap((each) =>
    each.log.map((entry, i) => ({ entry, sea: { ...each, log: each.log.slice(0, i) } })),
  );

type Feat = (patrol: Patrol) => boolean;

const ever =
  (holds: (moment: Moment) => boolean): Feat =>
  (patrol) =>
    momentsOf(patrol).some(holds);
const onClearing = (holds: (moment: Moment) => boolean): Feat =>
  ever((moment) => moment.entry.event.kind === "cleared" && holds(moment));

const MEDALS: Readonly<Record<PatrolMedal, Feat>> = {
  firstFlagship: onClearing(({ sea }) => sea.course.flagship !== undefined),
  homecoming: ({ stage }) => stage === "won",
  blindPlot: ever(
    ({ entry: { event }, sea }) =>
      event.kind === "plot" &&
      event.isRight &&
      event.plot.squares.length >= FEATS.blindPlot &&
      !event.plot.squares.some((square) => shotAt(chartOf(sea), square)),
  ),
  cleanSea: onClearing(({ sea }) => sea.course.sea >= FEATS.cleanSeaFrom && missesIn(sea) <= FEATS.cleanSea),
  highMultiplier: ever(({ entry }) => entry.after.multiplier >= FEATS.highMultiplier),
  lastPlank: onClearing(({ entry }) => entry.before.hull <= FEATS.lastPlank),
  travellingLight: ({ stage, refits }) => stage === "won" && refits.length <= FEATS.travellingLight,
  topGrade: ({ stage, grade }) => stage === "won" && grade === GRADES,
};

export const medalsOf = (patrol: Patrol): readonly PatrolMedal[] =>
  MEDAL_NAMES.filter((name) => MEDALS[name](patrol));
