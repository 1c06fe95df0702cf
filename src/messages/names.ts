import { other, type Seat, type Ship } from "../engine";
import { type MatchView, modeOf } from "../game";

export type Table = Pick<MatchView, "players">;

export const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** "A", "A and B", "A, B and C". */
export function listed(words: readonly string[], joint: "and" | "or" = "and"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${joint} ${words.at(-1)}`;
}

export const shipList = (ships: readonly Ship[]): string => listed(ships.map(capital));

/** Whether the game speaks to this seat as "you". */
export const isYou = ({ players }: Table, seat: Seat): boolean => modeOf(players) === "solo" && seat === 0;

export function nameOf(table: Table, seat: Seat): string {
  if (isYou(table, seat)) return "You";
  const [name, rival] = [seat, other(seat)].map((each) => {
    const player = table.players[each];
    if (player.kind === "friend") return "Friend";
    return player.kind === "bot" ? capital(player.bot) : player.name || `Player ${each + 1}`;
  });
  return name === rival ? `${name} ${seat + 1}` : `${name}`;
}

/** "You fire", "Captain fires". */
export function doing(table: Table, seat: Seat, verb: string): string {
  return `${nameOf(table, seat)} ${isYou(table, seat) ? verb : `${verb}s`}`;
}

export const watersCaption = (table: Table, seat: Seat): string =>
  isYou(table, seat) ? "Your fleet" : `${nameOf(table, seat)}'s waters`;

/** What a board is called in text and by a screen reader, whoever the enemy is. */
export const watersName = (table: Table, seat: Seat): string =>
  isYou(table, other(seat)) ? "Enemy waters" : watersCaption(table, seat);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Never rounds a doubt to a certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "under 1%";
  return chance < 1 && chance >= 0.995 ? "over 99%" : `${Math.round(chance * 100)}%`;
}

export const points = (score: number): string => score.toLocaleString("en");
