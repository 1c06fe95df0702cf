import {
  CLASSIC_HOUSE_RULES,
  fleetOf,
  type Goal,
  type HouseRules,
  isSameRules,
  type MissionSetup,
  type Pair,
  type Rules,
  type Ship,
  type Square,
  type Weapon,
} from "../../engine";
import type { Hiding } from "../../match/model";
import { missionToBytes } from "../../platform/codes";
import type { BotName, EnsignDesign } from "../../platform/opponents";

/** Something to do besides winning. It counts only in a win. */
export type Star =
  /** Win in at most `count` rounds, or with at most `count` misses. */
  | { readonly kind: "rounds" | "misses"; readonly count: number }
  /** Keep `count` ships afloat, sink that many, or land that many hits in a row. */
  | { readonly kind: "afloat" | "sunk" | "streak"; readonly count: number }
  /** Find a ship with this weapon `count` times. */
  | { readonly kind: "weapon"; readonly weapon: Weapon; readonly count: number }
  | { readonly kind: "keep"; readonly ship: Ship }
  /** Sink a ship before losing one. */
  | { readonly kind: "firstSinking" };

interface Enemy {
  readonly bot: BotName;
  readonly ensign: EnsignDesign;
  /** Without one, the bot hides as it always does. */
  readonly hiding?: Hiding;
  /** Whether it knows how the player hid in the other missions. */
  readonly studies?: boolean;
}

/** A mission as it is written down. */
export interface MissionEntry<Id extends string = string> {
  /** Names its words. */
  readonly id: Id;
  readonly board: readonly [columns: number, rows: number];
  /** In reading order. */
  readonly land?: readonly Square[];
  /** Ships' lengths. */
  readonly fleet: readonly number[];
  readonly enemyFleet: readonly number[];
  /** Unless these say otherwise, each side fires until it misses, and the first fleet sunk loses. */
  readonly rules?: Partial<HouseRules>;
  /** Both sides have them. */
  readonly weapons?: readonly Weapon[];
  readonly charges?: Pair<number>;
  readonly enemy: Enemy;
  /** Without one, sink the fleet. */
  readonly goal?: Goal;
  readonly stars: Pair<Star>;
  /** On the chart, from 0 to 1, rightwards and downwards. */
  readonly place: { readonly x: number; readonly y: number };
}

export interface Mission<Id extends string = string>
  extends Pick<MissionEntry<Id>, "id" | "enemy" | "place"> {
  /** From 1. */
  readonly number: number;
  readonly rules: Rules & { readonly mission: MissionSetup };
  /** Besides the goal's. */
  readonly stars: readonly Star[];
  /** Set where a game carries other rules than the mission has now. */
  readonly isOutdated?: true;
}

export function missionFrom<Id extends string>(entry: MissionEntry<Id>, number: number): Mission<Id> {
  const { id, enemy, stars, place, board, fleet, enemyFleet } = entry;
  const { land = [], weapons = [], charges = [0, 0], goal = {} } = entry;
  const rules: Mission["rules"] = {
    columns: board[0],
    rows: board[1],
    land,
    fleet: fleetOf(fleet),
    ...CLASSIC_HOUSE_RULES,
    turn: "again",
    ending: "first",
    arms: weapons.length > 0 ? "arsenal" : "shells",
    ...entry.rules,
    secondFleet: fleetOf(enemyFleet),
    mission: { number, goal, charges, weapons },
  };
  return { id, number, rules, enemy, stars, place };
}

/** A saved game keeps the rules that it began with. Today's further stars were not set for those, so it has none. */
export function asPlayed<Id extends string>(mission: Mission<Id>, rules: Rules): Mission<Id> {
  if (!rules.mission) return mission;
  const played = { ...rules, mission: rules.mission };
  const setupOf = (each: Mission["rules"]): string =>
    missionToBytes(each.mission, each.secondFleet ?? []).join();
  return isSameRules(played, mission.rules) && setupOf(played) === setupOf(mission.rules)
    ? mission
    : { ...mission, rules: played, stars: [], isOutdated: true };
}
