import type { Star } from "./mission";
import type { CampaignMission } from "./missions";
import type { MissionView, Progress } from "./stars";
import { t } from "./words";

export const missionWords = ({ id }: CampaignMission): (typeof t.campaign.missions)[typeof id] =>
  t.campaign.missions[id];

export const missionTitle = (mission: CampaignMission): string =>
  t.campaign.title(mission.number, missionWords(mission).name);

export const briefingOf = (mission: CampaignMission): string =>
  mission.isOutdated ? t.campaign.outdated : missionWords(mission).briefing;

export const goalText = ({ rules }: CampaignMission): string => t.goal(rules.mission.goal);

export const starText = (star: Star): string => t.campaign.star(star);

/** A few words to stand beside the goal. A deadline matters more than the count. */
export function goalProgressText({ data, goal }: MissionView, round: number): string {
  const { within, survive } = data.rules.mission.goal;
  const last = within ?? survive;
  if (goal.state !== "open") return t.campaign.progress[goal.state];
  return last ? t.campaign.progress.round(round, last) : t.campaign.progress.count(goal);
}

/** A few words to stand beside a star. */
export function starProgressText({ kind }: Star, progress: Progress): string {
  const words = t.campaign.progress;
  if (progress.state !== "open") return words[progress.state];
  if (kind === "rounds") return words.round(progress.have, progress.need);
  if (kind === "afloat") return words.afloat(progress);
  if (kind === "keep") return words.open;
  return kind === "firstSinking" ? words.notYet : words.count(progress);
}

export const missionVerdict = ({ goal }: MissionView): string =>
  goal.state === "won" ? t.chart.accomplished : t.chart.failed;

/** How near a missed star came, where that can be counted. */
export function shortfallText({ kind }: Star, progress: Progress): string | undefined {
  if (progress.state === "won" || kind === "keep" || kind === "firstSinking") return undefined;
  if (kind === "rounds" || kind === "misses") return t.chart.shortfall[kind](progress.have);
  return t.campaign.progress[kind === "afloat" ? "afloat" : "count"](progress);
}
