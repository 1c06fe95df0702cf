import type { ChartedMission } from "../../game";

type Missions = readonly ChartedMission[];

export const starCount = (missions: Missions): number =>
  missions.flatMap(({ won }) => won).filter(Boolean).length;

export const starsOnOffer = (missions: Missions): number => missions.flatMap(({ won }) => won).length;

/** Nothing once every mission is won. */
export const nextToWin = (missions: Missions): ChartedMission | undefined =>
  missions.find(({ won }) => !won[0]);
