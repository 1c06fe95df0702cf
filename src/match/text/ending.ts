import { bySeat, other, SEATS, type Seat, shipsAfloat, sunkShips } from "../../engine";
import { categoryOf, type Outcome } from "../model";
import type { MatchView, View } from "../view";
import { t } from "../words";
import { isYou, nameOf } from "./names";

export const seriesText = ({ match, series }: View): string =>
  t.ending.series.line(
    bySeat((seat) => nameOf(match, seat)),
    series,
  );

function fleetLine(match: MatchView, seat: Seat): string {
  const { shots, rules } = match.waters[seat];
  const ships = "🚢".repeat(shipsAfloat(shots, rules).length) + "💥".repeat(sunkShips(shots).length);
  return `${ships} ${isYou(match, seat) ? t.ending.share.me : nameOf(match, seat)}`;
}

/** A finished game in a few lines that name no square. Between two people, it is told from the winner's side. */
export function shareText(match: MatchView, outcome: Outcome, score: number | undefined): string {
  const { seating, result, rules, waters } = match;
  const enemy = other(seating === "two" && result?.kind === "won" ? result.winner : 0);
  return [
    t.ending.share.heading(t.variant[categoryOf(rules)]),
    t.ending.share[outcome](nameOf(match, enemy), waters[enemy].shots.length),
    ...SEATS.map((seat) => fleetLine(match, seat)),
    ...(score ? [t.match.score(t.number(score))] : []),
  ].join("\n");
}
