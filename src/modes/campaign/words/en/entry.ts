import { plural } from "../../../../platform/words/en/grammar";

export const entry = {
  title: "Campaign",
  blurb: (missions: number): string => `${missions} missions`,
  stars: (won: number, most: number): string => `${won} of ${most} stars`,
  missionAndStars: (mission: number, missions: number, stars: number): string =>
    `Mission ${mission} of ${missions} · ${stars} ${plural(stars, "star", "stars")}`,
  starsWon: "campaign stars",
  missionMissing: 'Give the number of a mission, as in "mission 3". "campaign" shows them all.',
  badMission: (text: string, most: number): string =>
    `Ignored mission=${text}: use a number from 1 to ${most}.`,
  vocabulary: {
    verbs: {
      campaign: "campaign, missions, play campaign",
      mission: "mission, play mission, start mission",
      next: "next",
    },
    objects: { mission: "number", next: "mission" },
  },
  stored: "Your campaign",
  command: ["campaign, mission 3", "See the missions, or play one; afterwards, retry or next"] satisfies [
    string,
    string,
  ],
};
