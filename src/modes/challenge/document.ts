import * as v from "valibot";
import { isOnBoard } from "../../engine";
import { SAVE } from "../../match/documents/save";
import { hasRecorded, ruleAgainstRecording } from "../../match/model";
import { type Collection, documentOf, SeedSchema, SquareSchema } from "../../platform/storage";
import { type ChallengeSave, isWaiting } from "./model";
import { entryText } from "./words/entry";

const ChallengeSchema = v.variant("stage", [
  v.object({ id: SeedSchema, stage: v.picklist(["hide", "hunt"]) }),
  v.object({ id: SeedSchema, stage: v.literal("battle"), recording: v.array(SquareSchema) }),
]);

/** Whether the game is one that its stage could have led to, so that the machine can play it on. */
function isSound({ challenge, game: { players, fleets, match } }: ChallengeSave): boolean {
  const { rules, charts, first } = match;
  const shots = challenge.stage === "battle" ? challenge.recording : [];
  return (
    hasRecorded(players) &&
    !ruleAgainstRecording(rules) &&
    first === 0 &&
    fleets[1].ready === (challenge.stage !== "hide") &&
    (rules.oneSided === true) === (challenge.stage === "hunt") &&
    new Set(shots).size === shots.length &&
    shots.every((square) => isOnBoard(square, rules) && !rules.land.includes(square)) &&
    charts[1].every(({ square }, i) => square === shots[i])
  );
}

/** One game of a challenge: an ordinary save, and its part in the challenge. Version 2 added echoes. */
export const CHALLENGE: Collection<ChallengeSave> = {
  name: "challenge",
  label: () => entryText.stored,
  version: 2,
  limit: SAVE.limit,
  schema: v.pipe(
    v.object({
      version: v.picklist([1, 2]),
      isListed: v.boolean(),
      challenge: ChallengeSchema,
      save: SAVE.schema,
    }),
    v.transform(
      ({ isListed, challenge, save: { game, savedAt } }): ChallengeSave => ({
        game,
        challenge,
        savedAt,
        isListed,
      }),
    ),
    v.check(isSound),
  ),
  write: ({ game, challenge, savedAt, isListed }) => ({
    isListed,
    challenge,
    save: documentOf(SAVE, { game, savedAt, address: "" }),
  }),
  itemLabel: () => entryText.challenges,
  idOf: ({ game }) => game.id,
  historyOf: (save) => SAVE.historyOf({ ...save, address: "" }),
  isProgress: isWaiting,
};
