import { bySeat, type Match, type Pair, type Result, type Rules } from "../../engine";
import type { BotName, Opponent } from "../../platform/opponents";

interface BotFacts {
  /** Stands for it in replay links, so it must never change. */
  readonly code: number;
  /** Multiplies a score made against it. */
  readonly rank: number;
  /** Mean shots to sink a uniform fleet under the classic rules, from `npm run bench`. */
  readonly averageShots: number;
}

export const BOT_FACTS: Readonly<Record<BotName, BotFacts>> = {
  cadet: { code: 0, rank: 1, averageShots: 95 },
  lieutenant: { code: 1, rank: 2, averageShots: 59 },
  captain: { code: 2, rank: 3, averageShots: 48 },
  admiral: { code: 3, rank: 4, averageShots: 44 },
};

export type Player =
  | { readonly kind: "person"; readonly name: string }
  /** `guest` names a user's bot that plays in this one's place. */
  | { readonly kind: "bot"; readonly bot: BotName; readonly guest?: string }
  | { readonly kind: "friend" }
  /** The other side of a challenge, who plays at another time. */
  | { readonly kind: "recorded"; readonly name: string };

/** One person against a bot or a distant friend, two people at one screen, or two bots. */
export type Seating = "solo" | "two" | "watch";

export function seatingOf([first, second]: Pair<Player>): Seating {
  if (first.kind === "bot") return "watch";
  return second.kind === "person" ? "two" : "solo";
}

export const hasFriend = (players: Pair<Player>): boolean => players.some(({ kind }) => kind === "friend");

export const hasRecorded = ([, second]: Pair<Player>): boolean => second.kind === "recorded";

export const botPlayer = (bot: BotName, guest?: string): Player => ({
  kind: "bot",
  bot,
  ...(guest && { guest }),
});

export function playersAgainst(opponent: Opponent, names: Pair<string>): Pair<Player> {
  const person = (name: string): Player => ({ kind: "person", name });
  return opponent === "two" ? [person(names[0]), person(names[1])] : [person(""), botPlayer(opponent)];
}

/** The bot that a person is playing against, if that is what these players are. */
export function botFaced([first, second]: Pair<Player>): BotName | undefined {
  return first.kind === "person" && second.kind === "bot" ? second.bot : undefined;
}

/** Whether both sides are played on this device, now. */
export const isLocal = (players: Pair<Player>): boolean => !hasFriend(players) && !hasRecorded(players);

/** Recorded shots can't follow a rule under which your shots depend on the other side's. */
export function ruleAgainstRecording({ arms, turn }: Rules): "arsenal" | "salvo" | undefined {
  if (arms === "arsenal") return arms;
  return turn === "salvo" ? turn : undefined;
}

export const botPair = (bots: Pair<BotName>, guests?: Pair<string | undefined>): Pair<Player> =>
  bySeat((seat) => botPlayer(bots[seat], guests?.[seat]));

export type Outcome = "victory" | "defeat" | "draw";

/** How a result feels at this screen. Where two people share it, one of them has a victory. */
export function outcomeOf(players: Pair<Player>, result: Result): Outcome {
  if (result.kind !== "won") return "draw";
  return result.winner === 0 || seatingOf(players) === "two" ? "victory" : "defeat";
}

export const isWon = ({ result }: Pick<Match, "result">): boolean =>
  result?.kind === "won" && result.winner === 0;
