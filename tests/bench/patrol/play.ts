import { branch, insist, seeded } from "../../../src/engine";
import { act, isOver, nextCourses, offerOf, startPatrol } from "../../../src/modes/patrol/rules";
import { tipIn } from "../../../src/modes/patrol/tips";
import { likeliestSquare } from "./players";

export function playSea(start, player) {
  const random = seeded(branch(start.seed, "player", start.sea.course.sea));
  const aim = (sea) => likeliestSquare(sea, random);
  let patrol = start;
  while (patrol.stage === "sea") {
    const { sea, tally, tuning, grade } = patrol;
    patrol = insist(act(patrol, player({ sea, tally, tuning, grade }, random), aim));
  }
  return patrol;
}

/** Choosers of one setup and player can share `played`, so that a sea reached by the same choices is played once. */
export function playPatrol(setup, player, chooser, played = new Map()) {
  let [patrol, path] = [startPatrol(setup), ""];
  for (;;) {
    if (!played.has(path)) played.set(path, playSea(patrol, player));
    patrol = played.get(path);
    const { stage, tally, refits, sea, actions, grade } = patrol;
    if (isOver(patrol))
      return {
        won: 100 * Number(stage === "won"),
        score: tally.score,
        sea: sea.course.sea,
        moves: actions.filter(({ type }) => ["fire", "launch", "plot"].includes(type)).length,
      };
    const random = seeded(branch(setup.seed, "chooser", sea.course.sea));
    const refit = chooser.refit({ offer: offerOf(patrol), refits, tally, grade }, random);
    patrol = insist(act(patrol, refit));
    const course = chooser.course(
      { courses: nextCourses(patrol), refits: patrol.refits, tally: patrol.tally, grade },
      random,
    );
    patrol = insist(act(patrol, { type: "sail", course }));
    path += JSON.stringify([refit, course]);
  }
}

/** The sea in which a first patrol first teaches the plot, to a player who takes no refit and the easier course. */
export function seaOfPlotTip(setup, player) {
  const random = seeded(branch(setup.seed, "player"));
  let patrol = startPatrol(setup);
  while (!isOver(patrol)) {
    const { stage, past, sea, tuning } = patrol;
    if (stage === "sea" && tipIn([...past, sea])?.idea === "plot") return sea.course.sea;
    const choice = { refit: { type: "skip" }, course: { type: "sail", course: 0 } }[stage];
    patrol = insist(act(patrol, choice ?? player({ sea, tuning }, random)));
  }
  return Infinity;
}
