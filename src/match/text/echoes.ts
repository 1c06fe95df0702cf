import { type Exchange, echoOf, isHit, type Square, shipsIn, stepsBetween } from "../../engine";
import { type ShownEcho, visibleShips, type Waters } from "../../platform/board/waters";
import type { Means } from "../../platform/words/person";
import type { MatchView } from "../view";
import { t } from "../words";
import { personAt } from "./names";

/** After this many of the enemy's echoes, only one right beside a ship is worth a sentence. */
const ENEMY_ECHOES_TOLD = 4;

export const echoFrom = (square: Square | undefined, { echoes }: Waters): ShownEcho | undefined =>
  echoes.findLast((echo) => echo.square === square);

export const diamondsOn = (square: Square, { echoes }: Waters): number =>
  echoes.filter(({ diamond }) => diamond.includes(square)).length;

/** What a player's first echo means, until they fire again. In a salvo, the last echo of the first to bring any. */
export function firstEchoAdvice(
  { rules, canFire, shotsDue }: MatchView,
  own: readonly Exchange[],
  means: Means,
): string | undefined {
  const heard = own.filter(({ answer }) => echoOf(answer) !== undefined);
  const [first, shot, last] = [heard[0], heard.at(-1), own.at(-1)];
  const distance = shot && echoOf(shot.answer);
  const isSalvo = rules.turn === "salvo";
  if (!distance || (isSalvo ? first?.round !== last?.round : first !== last)) return undefined;
  const meaning = t.echo.meaning(shot.square, distance, own.some(isHit));
  if (means === "typing")
    return `${meaning} ${isSalvo && canFire ? t.advice.typeSalvo(shotsDue) : t.echo.typedLegend}`;
  return isSalvo && canFire ? `${t.echo.legend} ${t.advice.mark(shotsDue)}` : `${meaning} ${t.echo.legend}`;
}

/** Why a number has dimmed, just after the hit that spent a player's first echo. */
export function spentEchoAdvice({ rules }: MatchView, own: readonly Exchange[]): string | undefined {
  const first = own.find(
    (shot, i) =>
      isHit(shot) &&
      own.slice(0, i).some(({ square, answer }) => echoOf(answer) === stepsBetween(square, shot.square)),
  );
  const last = own.at(-1);
  if (!first || (rules.turn === "salvo" ? first.round !== last?.round : first !== last)) return undefined;
  const isFirstHit = rules.turn !== "salvo" && first === own.find(isHit) && first.answer.kind === "hit";
  return isFirstHit ? `${t.advice.firstHit} ${t.echo.firstSpent}` : t.echo.firstSpent;
}

/** The ship is named only to its owner, and only where nobody else shares the screen. */
function enemyEchoAdvice(match: MatchView): string | undefined {
  const [last, home] = [match.history.at(-1), match.waters[0]];
  const echo = match.seating === "solo" && last?.by === 1 ? echoFrom(last.square, home) : undefined;
  if (!echo || (home.echoes.length > ENEMY_ECHOES_TOLD && echo.distance > 1)) return undefined;
  const heard = shipsIn(visibleShips(home)).find(({ squares }) =>
    squares.some((square) => echo.ring.includes(square)),
  );
  return heard && t.echo.heard(personAt(match, 1), heard.ship, echo.square, echo.distance);
}

/** How to use a second echo; or else what the enemy has just heard. */
export function laterEchoAdvice(
  match: MatchView,
  own: readonly Exchange[],
  target: Waters,
): string | undefined {
  const echo = echoFrom(own.at(-1)?.square, target);
  return echo && echo === target.echoes[1]
    ? `${t.echo.meaning(echo.square, echo.distance, own.some(isHit))} ${t.echo.aim}`
    : enemyEchoAdvice(match);
}
