import { other, type Seat } from "../engine";
import { hasAbsent, type MatchView, missionOf, modeOf } from "../game";
import { t } from "./catalogue";
import type { Person } from "./person";

export type Table = Pick<MatchView, "players" | "isShared"> & Partial<Pick<MatchView, "rules" | "first">>;

/** Whether the game speaks to this seat as "you". */
export const isYou = ({ players, isShared }: Table, seat: Seat): boolean =>
  !isShared && modeOf(players) === "solo" && seat === 0;

function ownName({ players, rules, first = 0, isShared }: Table, seat: Seat): string {
  const mission = rules && missionOf(rules);
  if (mission && seat === 1) return t.campaign.missions[mission.id].enemy;
  const player = players[seat];
  if (player.kind === "friend") return isShared ? t.settings.unnamed(seat + 1) : t.player.friend;
  if (player.kind !== "bot" && hasAbsent(players)) {
    const role = t.challenge[seat === first ? "challenger" : "responder"];
    return player.name || (isShared || seat === 0 ? role : t.player.friend);
  }
  return player.kind === "bot"
    ? (player.guest ?? t.bot[player.bot])
    : player.name || t.settings.unnamed(seat + 1);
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

export const watersCaption = (table: Table, seat: Seat): string => t.board.caption(personAt(table, seat));

/** What a board is called in text and by a screen reader, whoever the enemy is. */
export const watersName = (table: Table, seat: Seat): string =>
  isYou(table, other(seat)) ? t.board.enemy : watersCaption(table, seat);
