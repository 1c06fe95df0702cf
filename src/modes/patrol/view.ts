import type { MatchView } from "../../match/view";
import type { ModeCode } from "../mode";
import { demoMove } from "./demo";
import { endsInWrongPlot, seaWaters } from "./game";
import { patrolMachine } from "./machine";
import type { PatrolView, RunView } from "./model";
import { placeOf } from "./openings";
import { type Entry, faultInPlot, type Sea } from "./rules";
import { mostHull, nextCourses, offerOf, type Patrol } from "./rules/patrol";
import { standingOf } from "./standing";
import { t } from "./words";

/** A sea's log, as far as the board has shown it. */
function seaAt(sea: Sea, match: MatchView | undefined, isPlotting: boolean): Sea {
  if (isPlotting && endsInWrongPlot(sea)) return seaAt({ ...sea, log: sea.log.slice(0, -1) }, match, false);
  const isShown = ({ event, match: { history } }: Entry): boolean =>
    !match ||
    (history.length <= match.history.length &&
      (event.kind !== "launch" ||
        event.count === undefined ||
        match.phase !== "inFlight" ||
        !match.launched));
  const due = sea.log.findIndex((entry) => !isShown(entry));
  return due < 0 ? sea : { ...sea, log: sea.log.slice(0, due) };
}

function runViewOf(id: string, patrol: Patrol, match: MatchView | undefined, isPlotting: boolean): RunView {
  const { seed: _seed, fleet: _fleet, ...known } = patrol;
  const sea = seaAt(patrol.sea, match, isPlotting);
  const isBetween = patrol.stage === "refit" || patrol.stage === "course";
  return {
    ...known,
    id,
    mostHull: mostHull(patrol),
    shown: { sea, tally: sea === patrol.sea ? patrol.tally : (sea.log.at(-1)?.after ?? sea.start) },
    offer: isBetween ? offerOf(patrol) : [],
    courses: isBetween ? nextCourses(patrol) : [],
  };
}

export const code: ModeCode<typeof patrolMachine> = {
  machine: patrolMachine,
  refusal(opening, host) {
    const place = placeOf(opening, host);
    return place.ok ? undefined : place.refusal;
  },
  demoMove: ({ context }) => demoMove(context.run.patrol),
  view(snapshot, game): PatrolView {
    const { id, patrol } = snapshot.context.run;
    const run = runViewOf(id, patrol, game?.match, snapshot.matches({ sea: "plotting" }));
    const isLost = patrol.stage === "lost" && run.shown.sea === patrol.sea;
    const screen = (["port", "sea", "between"] as const).find((state) => snapshot.matches(state)) ?? "ending";
    return {
      screen,
      look: `patrol-${screen}`,
      run,
      ...(screen === "between" && {
        seascape: "sunrise",
        example: t.between.example[patrol.stage === "refit" ? "refit" : "course"],
      }),
      ...((screen === "port" || screen === "ending") && { example: t.example.over }),
      ...standingOf(snapshot.context.host, snapshot.context, !snapshot.matches({ ending: "done" })),
      // An ending has its own few bars.
      isSilent: screen === "ending",
      canLay: (ship) => !faultInPlot(patrol.sea, ship),
      waters: game && seaWaters(game.match.waters[1], run.shown.sea, isLost ? patrol.fleet : undefined),
    };
  },
};
