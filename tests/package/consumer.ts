// A programmer's file. It is only type-checked, against the installed package.
import {
  type Answer,
  BattleshipError,
  type Bot,
  bots,
  type Fleet,
  type Match,
  type Odds,
  oddsOf,
  type RuleOptions,
  type Rules,
  randomFleet,
  rulesFor,
  type Ship,
  type Shot,
  type Sight,
  type Square,
  solvePuzzle,
  startMatch,
} from "battleship";

const options: RuleOptions = { variant: "quick", fleet: [4, 2], turn: "salvo" };
const rules: Rules = rulesFor(options);
const fleet: Fleet = randomFleet(rules, 1);
const match: Match = startMatch({ rules, fleets: [undefined, fleet] }).fire("C5");
const sight: Sight = match.sight();
const shots: readonly Shot[] = sight.shots;
const odds: Odds = oddsOf(sight);

export const answer: Answer = shots[0].answer;
export const afloat: readonly Ship[] = sight.afloat;
export const square: Square = bots.admiral.aim(sight);
export const players: Bot[] = [bots.captain, { aim: () => odds.likeliest[0] }];
export const grid: readonly string[] | undefined = solvePuzzle("").grid;
export const isRepeat = (error: unknown) =>
  error instanceof BattleshipError && error.reason === "alreadyFired";

// Each of these would pass if a type had decayed to `any`.
// @ts-expect-error There is no such square.
export const offBoard: Square = "Z1";
// @ts-expect-error There is no such variant.
rulesFor({ variant: "huge" });
// @ts-expect-error A sight has no fleet.
sight.fleet;
