import { other, type Seat } from "../../engine";
import type { Person } from "../../platform/words/person";
import { hasRecorded, seatingOf } from "../model";
import type { MatchView } from "../view";
import { t } from "../words";

export type Table = Pick<MatchView, "players" | "isShared"> &
  Partial<Pick<MatchView, "rules" | "first" | "enemy">>;

/** Whether the game speaks to this seat as "you". */
export const isYou = ({ players, isShared }: Table, seat: Seat): boolean =>
  !isShared && seatingOf(players) === "solo" && seat === 0;

function ownName({ players, enemy, first = 0, isShared }: Table, seat: Seat): string {
  if (enemy && seat === 1) return enemy.name;
  const player = players[seat];
  if (player.kind === "friend") return isShared ? t.player.unnamed(seat + 1) : t.player.friend;
  if (player.kind !== "bot" && hasRecorded(players)) {
    const role = t.player[seat === first ? "challenger" : "responder"];
    return player.name || (isShared || seat === 0 ? role : t.player.friend);
  }
  return player.kind === "bot"
    ? (player.guest ?? t.bot[player.bot])
    : player.name || t.player.unnamed(seat + 1);
}

export function nameOf(table: Table, seat: Seat): string {
  if (isYou(table, seat)) return t.player.you;
  const name = ownName(table, seat);
  return name === ownName(table, other(seat)) ? t.player.numbered(name, seat + 1) : name;
}

export const personAt = (table: Table, seat: Seat): Person => ({
  name: nameOf(table, seat),
  isYou: isYou(table, seat),
});

const watersCaption = (table: Table, seat: Seat): string => t.board.caption(personAt(table, seat));

/** What a board is called in text and by a screen reader, whoever the enemy is. */
export const watersName = (table: Table, seat: Seat): string =>
  isYou(table, other(seat)) ? t.board.enemy : watersCaption(table, seat);

/** An enemy with a name of its own goes by that. */
export const boardCaption = (table: Table, seat: Seat): string =>
  (seat === 1 && table.enemy?.name) || watersCaption(table, seat);
