// One core's share of the games: it is sent weights and a seed, and sends back the shots that the game took.
import type { Weights } from "../../src/bots/admiral/weights";
import { answerQuestions } from "../../src/cli/arena/thread";
import { shotsToWin } from "./games";

answerQuestions(([weights, seed]: [Weights, number]) => shotsToWin(weights, seed));
