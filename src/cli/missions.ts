import { fleetRulesOf } from "../engine";
import { t } from "../match/words";
import type { CampaignMission } from "../modes/campaign/missions";
import type { ChartedMission } from "../modes/campaign/standing";
import type { MissionView } from "../modes/campaign/stars";
import {
  briefingOf,
  goalProgressText,
  goalText,
  missionTitle,
  missionWords,
  starProgressText,
  starText,
} from "../modes/campaign/text";
import { terminalText } from "./words";

export function briefingText(mission: CampaignMission): string {
  const { enemy } = missionWords(mission);
  const words = terminalText.mission;
  return [
    missionTitle(mission),
    briefingOf(mission),
    words.enemy(enemy, t.bot[mission.enemy.bot], fleetRulesOf(mission.rules, 1).fleet),
    words.goal(goalText(mission)),
    ...mission.stars.map((star) => words.star(starText(star))),
  ].join("\n");
}

export function progressLines(mission: MissionView, round: number): readonly string[] {
  const { data, stars } = mission;
  const words = terminalText.mission;
  return [
    words.goal(words.progress(goalText(data), goalProgressText(mission, round))),
    ...stars.map((each) =>
      words.star(words.progress(starText(each.star), starProgressText(each.star, each))),
    ),
  ];
}

export function outcomeText(mission: MissionView, round: number): string {
  const outcome = mission.isFinale ? "finale" : mission.goal.state === "won" ? "won" : "lost";
  return [...progressLines(mission, round), terminalText.mission[outcome]].join("\n");
}

export const missionList = (campaign: readonly ChartedMission[]): string =>
  [
    ...campaign.map(
      (mission) => `${mission.won.map((isWon) => (isWon ? "*" : ".")).join("")} ${missionTitle(mission)}`,
    ),
    terminalText.mission.choose,
  ].join("\n");
