import { type Draft, draftOf, type Fleet, type PlacedShip, shipsIn } from "../../engine";
import type { Game } from "../../match/model";
import { NO_GAME } from "../../match/view";
import type { Waters } from "../../platform/board/waters";
import { MINE } from "./rules/courses";
import { dimmedIn, echoesOf, knowledgeOf } from "./rules/knowledge";
import type { Patrol } from "./rules/patrol";
import { foundIn, matchOf, type Sea } from "./rules/sea";

/** A sea as the match machine plays it. The patrol is its referee, so it holds no fleet. */
export const seaGame = (id: string, { sea }: Patrol): Game => ({
  ...NO_GAME,
  id: `${id}-${sea.course.sea}`,
  players: [
    { kind: "person", name: "" },
    { kind: "recorded", name: "" },
  ],
  match: matchOf(sea),
});

export function endsInWrongPlot({ log }: Sea): boolean {
  const event = log.at(-1)?.event;
  return event?.kind === "plot" && !event.isRight;
}

/** The match's waters, with all that the patrol has told of them. With `fleet`, the survivors show. */
export function seaWaters({ rules, shots, soundings }: Waters, sea: Sea, fleet: Fleet | undefined): Waters {
  const ships = (all: readonly PlacedShip[]): Draft => draftOf(all.filter(({ ship }) => ship !== MINE));
  const told = {
    rules,
    shots,
    soundings,
    heat: undefined,
    echoes: echoesOf(sea),
    dimmed: dimmedIn(sea),
    clear: knowledgeOf(sea).clear,
  };
  return fleet
    ? { ...told, kind: "open", ships: ships(shipsIn(fleet)) }
    : { ...told, kind: "hidden", wrecks: ships(foundIn(sea)) };
}
