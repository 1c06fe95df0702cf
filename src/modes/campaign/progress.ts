import type { PastFleet } from "../../engine";
import { union } from "../../platform/storage";

/** The title knows only how many missions there are, so that they load with the chart. */
export const MISSION_COUNT = 12;

/** Reads the value of `--mission`, or of the same option in an address. */
export function readMissionNumber(text: string): number | undefined {
  const number = /^\d{1,3}$/.test(text) ? Number(text) : 0;
  return number >= 1 && number <= MISSION_COUNT ? number : undefined;
}

/** Which stars are won: the goal's, then the mission's two others. */
export type Stars = readonly [boolean, boolean, boolean];

const NO_STARS: Stars = [false, false, false];

/** What is kept of a mission that has been played to its end. */
export interface MissionRecord {
  readonly number: number;
  /** From all its wins together. */
  readonly stars: Stars;
  /** How the player hid the last time. */
  readonly pastFleet: PastFleet;
}

/** In order of number. */
export type Campaign = readonly MissionRecord[];

const recordOf = (campaign: Campaign, mission: number): MissionRecord | undefined =>
  campaign.find(({ number }) => number === mission);

export const starsIn = (campaign: Campaign, mission: number): Stars =>
  recordOf(campaign, mission)?.stars ?? NO_STARS;

/** The first mission is open, and a win opens the next. */
export const isOpen = (campaign: Campaign, mission: number): boolean =>
  mission === 1 || starsIn(campaign, mission - 1)[0] || starsIn(campaign, mission)[0];

/** Keeps every star of both, and our past fleets. */
export function mergeCampaigns(ours: Campaign, theirs: Campaign): Campaign {
  const shared = ours.map((record): MissionRecord => {
    const [a, b] = [record.stars, starsIn(theirs, record.number)];
    return { ...record, stars: [a[0] || b[0], a[1] || b[1], a[2] || b[2]] };
  });
  return union(shared, theirs, ({ number }) => number).toSorted((a, b) => a.number - b.number);
}
