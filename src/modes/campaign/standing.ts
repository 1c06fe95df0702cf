import type { Rules } from "../../engine";
import { type Save, unfinishedIn } from "../../match/documents/save";
import type { Command } from "../../platform/command";
import type { Store } from "../../platform/storage";
import { CAMPAIGN } from "./document";
import { type CampaignMission, MISSIONS } from "./missions";
import { isOpen, type Stars, starsIn } from "./progress";

export interface ChartedMission extends CampaignMission {
  readonly isOpen: boolean;
  readonly won: Stars;
  /** Its latest unfinished game. */
  readonly underWay: { readonly round: number; readonly rules: Rules; readonly resume: Command } | undefined;
}

type Missions = readonly ChartedMission[];

function underWayIn(saves: readonly Save[], mission: number): ChartedMission["underWay"] {
  const index = saves.findIndex(({ game }) => game.match.rules.mission?.number === mission);
  const match = saves[index]?.game.match;
  return match && { round: match.round, rules: match.rules, resume: { type: "continue", game: index + 1 } };
}

/** Where nothing is stored there is no progress to go by, so every mission is open. */
export function chartedMissions(store: Store): Missions {
  const [campaign, saves] = [store.read(CAMPAIGN), unfinishedIn(store)];
  return MISSIONS.map((mission) => ({
    ...mission,
    isOpen: !store.isLasting || isOpen(campaign, mission.number),
    won: starsIn(campaign, mission.number),
    underWay: underWayIn(saves, mission.number),
  }));
}

export const starCount = (missions: Missions): number =>
  missions.flatMap(({ won }) => won).filter(Boolean).length;

export const starsOnOffer = (missions: Missions): number => missions.flatMap(({ won }) => won).length;

/** Nothing once every mission is won. */
export const nextToWin = (missions: Missions): ChartedMission | undefined =>
  missions.find(({ won }) => !won[0]);
