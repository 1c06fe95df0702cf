// What the package exports. Each name is a promise, which docs/library.md spells out.
export type { UserBot as Bot, UserSight as Sight } from "./bots/userBot";
export type { Answer, Draft as Fleet, Ship, Shot, Square } from "./engine";
export { bots } from "./library/bots";
export { BattleshipError } from "./library/error";
export { randomFleet, shipsOf } from "./library/fleet";
export { type Match, startMatch } from "./library/match";
export { type Odds, oddsOf } from "./library/odds";
export { dailyPuzzle, solvePuzzle } from "./library/puzzle";
export { type RuleOptions, type Rules, rulesFor } from "./library/rules";
