import * as v from "valibot";
import { isOnBoard } from "../../engine";
import { type ChallengeSave, hasAbsent, ruleAgainstChallenge } from "../../game/model";
import { SquareSchema } from "../schemas";
import { documentOf, type Format } from "./format";
import { SAVE } from "./save";
import { SeedSchema } from "./schemas";

const ChallengeSchema = v.variant("stage", [
  v.object({ id: SeedSchema, stage: v.picklist(["hide", "hunt"]) }),
  v.object({ id: SeedSchema, stage: v.literal("battle"), recording: v.array(SquareSchema) }),
]);

/** Whether the game is one that its stage could have led to, so that the machine can play it on. */
function isSound({ game: { challenge, players, fleets, match } }: ChallengeSave): boolean {
  const { rules, charts, first } = match;
  const shots = challenge?.stage === "battle" ? challenge.recording : [];
  return (
    hasAbsent(players) &&
    !ruleAgainstChallenge(rules) &&
    first === 0 &&
    fleets[1].ready === (challenge?.stage !== "hide") &&
    (rules.alone === true) === (challenge?.stage === "hunt") &&
    new Set(shots).size === shots.length &&
    shots.every((square) => isOnBoard(square, rules) && !rules.land.includes(square)) &&
    charts[1].every(({ square }, i) => square === shots[i])
  );
}

/** One game of a challenge: an ordinary save, and its part in the challenge. */
export const CHALLENGE: Format<ChallengeSave> = {
  what: "game",
  version: 1,
  limit: SAVE.limit,
  schema: v.pipe(
    v.object({ version: v.literal(1), isListed: v.boolean(), challenge: ChallengeSchema, save: SAVE.schema }),
    v.transform(
      ({ isListed, challenge, save: { game, savedAt } }): ChallengeSave => ({
        game: { ...game, challenge },
        savedAt,
        isListed,
      }),
    ),
    v.check(isSound),
  ),
  write: ({ game, savedAt, isListed }) => ({
    isListed,
    challenge: game.challenge,
    save: documentOf(SAVE, { game, savedAt, address: "" }),
  }),
};
