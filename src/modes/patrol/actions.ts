import { type Attempt, accept, placementOf, refuse, type Square } from "../../engine";
import type { ModeEvent } from "../mode";
import { act, type PatrolRefusal } from "./rules/act";
import { knowledgeOf } from "./rules/knowledge";
import { type Action, offerOf, type Patrol } from "./rules/patrol";

export type CommandRefusal = PatrolRefusal | { readonly reason: "noSuchCourse" };

function actionFor(command: ModeEvent, patrol: Patrol): Attempt<Action, CommandRefusal> {
  const { stage, refits } = patrol;
  switch (command.type) {
    case "fire": {
      const [square, another] = command.squares;
      return square && !another
        ? accept({ type: "fire", square })
        : refuse({ reason: "shotCount", allowed: 1 });
    }
    case "launch":
      return accept({ type: "launch", launch: command.launch });
    case "plot":
      return accept({ type: "plot", ship: command.ship, placement: placementOf(command.placement) });
    case "takeRefit": {
      if (stage !== "refit") break;
      const refit = offerOf(patrol)[command.choice - 1];
      const drop = command.drop === undefined ? undefined : refits[command.drop - 1];
      if (!refit) return refuse({ reason: "notOffered" });
      return command.drop !== undefined && !drop
        ? refuse({ reason: "notHeld" })
        : accept({ type: "take", refit, ...(drop && { drop }) });
    }
    case "skipRefit":
      return accept({ type: "skip" });
    case "sail":
      if (stage !== "course") break;
      return command.course === 1 || command.course === 2
        ? accept({ type: "sail", course: command.course === 1 ? 0 : 1 })
        : refuse({ reason: "noSuchCourse" });
    case "resign":
      return accept({ type: "resign" });
  }
  return refuse({ reason: "wrongStage", stage });
}

/** The marked water that a command would fire at, if any. */
export function markedWaterIn(command: ModeEvent, { stage, sea }: Patrol): Square | undefined {
  const [square, another] = command.type === "fire" && stage === "sea" ? command.squares : [];
  return square && !another && knowledgeOf(sea).clear.includes(square) ? square : undefined;
}

export function obey(patrol: Patrol, command: ModeEvent): Attempt<Patrol, CommandRefusal> {
  const action = actionFor(command, patrol);
  return action.ok ? act(patrol, action.value) : action;
}
