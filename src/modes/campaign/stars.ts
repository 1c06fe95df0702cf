import {
  type Chart,
  fleetRulesOf,
  type Goal,
  isCounting,
  isHit,
  type Match,
  type Seat,
  type Ship,
  sunkShips,
  type Weapon,
  type WeaponUse,
} from "../../engine";
import { isWon } from "../../match/model";
import { longestStreak } from "../../match/records/score";
import { asPlayed, type Star } from "./mission";
import { type CampaignMission, MISSIONS } from "./missions";
import type { Stars } from "./progress";

export interface Progress {
  /** A star that is `won` during play is kept only if the mission is won too. */
  readonly state: "open" | "won" | "lost";
  readonly have: number;
  /** What `have` must reach or, for rounds and misses, not pass. */
  readonly need: number;
}

/** The public facts that progress follows from. The player is seat 0. */
type Battle = Pick<Match, "rules" | "history" | "weaponUses" | "round" | "result">;

const shotsBy = ({ history }: Battle, seat: Seat): Chart => history.filter(({ by }) => by === seat);

/** A weapon that hits nothing ends the turn, so any hit before the next weapon or the turn's end means that it hit. */
function hasFound({ history, weaponUses }: Battle, use: WeaponUse): boolean {
  if (isCounting(use.launch.weapon)) return (use.count ?? 0) > 0;
  const next = weaponUses[weaponUses.indexOf(use) + 1];
  return history
    .slice(use.after, next?.after)
    .some((shot) => shot.by === use.by && shot.round === use.round && isHit(shot));
}

const findsWith = (battle: Battle, weapon: Weapon): number =>
  battle.weaponUses.filter((use) => use.by === 0 && use.launch.weapon === weapon && hasFound(battle, use))
    .length;

const toReach = (have: number, need: number): Progress => ({
  state: have >= need ? "won" : "open",
  have,
  need,
});
const toHold = (holds: boolean, have: number, need: number): Progress => ({
  state: holds ? "open" : "lost",
  have,
  need,
});

function progressSoFar(star: Star, battle: Battle): Progress {
  const [fired, lost] = [shotsBy(battle, 0), sunkShips(shotsBy(battle, 1))];
  switch (star.kind) {
    case "rounds":
      return toHold(battle.round <= star.count, battle.round, star.count);
    case "misses": {
      const misses = fired.filter((shot) => !isHit(shot)).length;
      return toHold(misses <= star.count, misses, star.count);
    }
    case "afloat": {
      const afloat = battle.rules.fleet.length - lost.length;
      return toHold(afloat >= star.count, afloat, star.count);
    }
    case "keep":
      return toHold(!lost.includes(star.ship), Number(!lost.includes(star.ship)), 1);
    case "sunk":
      return toReach(sunkShips(fired).length, star.count);
    case "streak":
      return toReach(longestStreak(fired), star.count);
    case "weapon":
      return toReach(findsWith(battle, star.weapon), star.count);
    case "firstSinking": {
      const by = battle.history.find(({ answer }) => answer.kind === "sunk")?.by;
      return by === 1 ? toHold(false, 0, 1) : toReach(Number(by === 0), 1);
    }
  }
}

const HELD: readonly Star["kind"][] = ["rounds", "misses", "afloat", "keep"];

export function starProgress(star: Star, battle: Battle): Progress {
  const progress = progressSoFar(star, battle);
  if (!battle.result) return progress;
  const isMet = progress.state === (HELD.includes(star.kind) ? "open" : "won");
  return { ...progress, state: isMet && isWon(battle) ? "won" : "lost" };
}

/** Counts rounds come through for `survive`, and otherwise ships sunk. */
export function goalProgress({ sink, sinkCount, survive }: Goal, battle: Battle): Progress {
  const state = battle.result ? (isWon(battle) ? "won" : "lost") : "open";
  const sunk: readonly Ship[] = sunkShips(shotsBy(battle, 0));
  if (survive) return { state, have: battle.round - Number(state !== "won"), need: survive };
  if (sink) return { state, have: Number(sunk.includes(sink)), need: 1 };
  return { state, have: sunk.length, need: sinkCount ?? fleetRulesOf(battle.rules, 1).fleet.length };
}

/** The stars of a finished battle. */
export function starsEarned(mission: CampaignMission, battle: Battle): Stars {
  const [second = false, third = false] = missionViewOf(mission, battle).stars.map(
    ({ state }) => state === "won",
  );
  return [isWon(battle), second, third];
}

/** The mission being played, or just played. */
export interface MissionView {
  readonly number: number;
  readonly data: CampaignMission;
  readonly goal: Progress;
  readonly stars: readonly (Progress & { readonly star: Star })[];
  /** Whether this is a win of the last mission. */
  readonly isFinale: boolean;
}

export function missionViewOf(mission: CampaignMission, battle: Battle): MissionView {
  const data = asPlayed(mission, battle.rules);
  const { number, rules, stars } = data;
  const goal = goalProgress(rules.mission.goal, battle);
  return {
    number,
    data,
    goal,
    stars: stars.map((star) => ({ star, ...starProgress(star, battle) })),
    isFinale: goal.state === "won" && number === MISSIONS.length,
  };
}
