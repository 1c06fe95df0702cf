import type { Pair } from "../../engine";
import {
  type Campaign,
  type CampaignMission,
  isOpen,
  MISSIONS,
  missionNumbered,
  missionOf,
  type Ports,
  type Stars,
  starsIn,
} from "../model";
import { goalProgress, type Progress, starProgress } from "../records/stars";
import type { MatchView } from "./matchView";

export interface ChartedMission extends CampaignMission {
  readonly isOpen: boolean;
  readonly won: Stars;
}

/** The mission being played, or just played. */
export interface MissionView {
  readonly number: number;
  readonly data: CampaignMission;
  readonly goal: Progress;
  readonly stars: Pair<Progress>;
  /** After a win, the number of the mission that follows. */
  readonly next: number | undefined;
  /** Whether this is a win of the last mission. */
  readonly isFinale: boolean;
}

export const campaignViewOf = (campaign: Campaign, ports: Ports): readonly ChartedMission[] =>
  MISSIONS.map((mission) => ({
    ...mission,
    isOpen: !ports.store || isOpen(campaign, mission.number),
    won: starsIn(campaign, mission.number),
  }));

export function missionViewOf(match: MatchView): MissionView | undefined {
  const data = missionOf(match.rules);
  if (!data) return undefined;
  const { number, rules, stars } = data;
  const goal = goalProgress(rules.mission.goal, match);
  const next = missionNumbered(number + 1)?.number;
  return {
    number,
    data,
    goal,
    stars: [starProgress(stars[0], match), starProgress(stars[1], match)],
    next: goal.state === "won" ? next : undefined,
    isFinale: goal.state === "won" && next === undefined,
  };
}
