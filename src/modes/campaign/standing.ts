import type { Store } from "../../platform/storage";
import { CAMPAIGN } from "./document";
import { type CampaignMission, MISSIONS } from "./missions";
import { isOpen, type Stars, starsIn } from "./progress";

export interface ChartedMission extends CampaignMission {
  readonly isOpen: boolean;
  readonly won: Stars;
}

type Missions = readonly ChartedMission[];

/** Where nothing is stored there is no progress to go by, so every mission is open. */
export function chartedMissions(store: Store): Missions {
  const campaign = store.read(CAMPAIGN);
  return MISSIONS.map((mission) => ({
    ...mission,
    isOpen: !store.isLasting || isOpen(campaign, mission.number),
    won: starsIn(campaign, mission.number),
  }));
}

export const starCount = (missions: Missions): number =>
  missions.flatMap(({ won }) => won).filter(Boolean).length;

export const starsOnOffer = (missions: Missions): number => missions.flatMap(({ won }) => won).length;

/** Nothing once every mission is won. */
export const nextToWin = (missions: Missions): ChartedMission | undefined =>
  missions.find(({ won }) => !won[0]);
