import type { Pair } from "../engine";

/** Weakest first. */
export const BOT_NAMES = ["cadet", "lieutenant", "captain", "admiral"] as const;
export type BotName = (typeof BOT_NAMES)[number];

export const OPPONENTS = [...BOT_NAMES, "two"] as const;
export type Opponent = (typeof OPPONENTS)[number];

export type Player =
  | { readonly kind: "person"; readonly name: string }
  | { readonly kind: "bot"; readonly bot: BotName }
  | { readonly kind: "friend" };

/** One person against a bot or a distant friend, two people at one screen, or two bots. */
export type Mode = "solo" | "two" | "watch";

export function modeOf([first, second]: Pair<Player>): Mode {
  if (first.kind === "bot") return "watch";
  return second.kind === "person" ? "two" : "solo";
}

export const hasFriend = (players: Pair<Player>): boolean => players.some(({ kind }) => kind === "friend");

export const botPlayer = (bot: BotName): Player => ({ kind: "bot", bot });

export function playersAgainst(opponent: Opponent, names: Pair<string>): Pair<Player> {
  const person = (name: string): Player => ({ kind: "person", name });
  return opponent === "two" ? [person(names[0]), person(names[1])] : [person(""), botPlayer(opponent)];
}

/** The bot that a person is playing against, if that is what these players are. */
export function botFaced([first, second]: Pair<Player>): BotName | undefined {
  return first.kind === "person" && second.kind === "bot" ? second.bot : undefined;
}

/** Mean shots to sink a uniform fleet under the classic rules, from `npm run bench`. */
export const AVERAGE_SHOTS: Readonly<Record<BotName, number>> = {
  cadet: 95,
  lieutenant: 59,
  captain: 48,
  admiral: 44,
};
