import { branch, CLASSIC_HOUSE_RULES, insist, type Rules } from "../../engine";
import { encodeReplay } from "../../match/documents/replayCode";
import { answerCall, applyCommand, botPlayer, newGame, type Player, withFleet } from "../../match/model";
import { replayLink } from "../../platform/codes";
import { MAX_NAME_LENGTH } from "../../platform/settings/settings";
import { DEFAULT_HOST, DEFAULT_PORT } from "../serve";
import type { Entrant } from "./entrants";
import { fleetFor, type Outcome } from "./games";

/** A link knows only our own bots, so a user's goes under its name as a person does. */
const playerFor = (entrant: Entrant): Player =>
  "bot" in entrant
    ? botPlayer(entrant.bot)
    : { kind: "person", name: entrant.name.slice(0, MAX_NAME_LENGTH).replace(/\p{Surrogate}$/u, "") };

/** The bot fires alone at the fleet of a Cadet, who hides at random as the arena does. A fault is a resignation. */
export function linkTo({ seed, squares, fault }: Outcome, entrant: Entrant, rules: Rules): string {
  const fresh = newGame(
    {
      id: "",
      seed,
      seeded: true,
      hinted: false,
      memory: [],
      players: [playerFor(entrant), botPlayer("cadet")],
    },
    { ...rules, turn: CLASSIC_HOUSE_RULES.turn, oneSided: true },
  );
  const start = withFleet(
    withFleet(fresh, 0, fleetFor(branch(seed, "own"), rules)),
    1,
    fleetFor(seed, rules),
  );
  const fired = squares.reduce(
    (game, square) => answerCall(insist(applyCommand(game, { type: "fire", squares: [square] }))),
    start,
  );
  const over = fault ? insist(applyCommand(fired, { type: "resign" })) : fired;
  return replayLink(`http://${DEFAULT_HOST}:${DEFAULT_PORT}/`, encodeReplay(over));
}
