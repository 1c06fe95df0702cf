import { unfinishedIn } from "../../match/documents/save";
import type { ModeView } from "../../match/view";
import type { Command } from "../../platform/command";
import type { Store } from "../../platform/storage";
import { type ModeCode, viewOfMode } from "../mode";
import { OPEN_PATROL } from "./commands";
import { campaignMachine } from "./machine";
import { MISSIONS, missionNumbered } from "./missions";
import { readMissionNumber } from "./progress";
import { type ChartedMission, chartedMissions, nextToWin } from "./standing";
import { type MissionView, missionViewOf } from "./stars";
import { missionTitle, missionVerdict, missionWords } from "./text";
import { t } from "./words";

export interface CampaignView extends ModeView {
  readonly missions: readonly ChartedMission[];
  /** Set on the chart: the missions as they last stood, the one to open on, and whether the last has just been won. */
  readonly chart:
    | {
        readonly before: readonly ChartedMission[];
        readonly first: number;
        readonly isFinale: boolean;
        readonly leadsToPatrol: boolean;
      }
    | undefined;
  /** Set during a mission, and on its result. */
  readonly mission: MissionView | undefined;
}

export const campaignIn = viewOfMode<CampaignView>("campaign");

/** Whether it would be refused in the same words on the title. */
const hasOwnReason = (command: Command["type"], store: Store): boolean =>
  ["open", "undo", "yes", "no", "keepBoth", "tryFrom", "initials"].includes(command) ||
  (command === "continue" && unfinishedIn(store).length > 0);

export const code: ModeCode<typeof campaignMachine> = {
  machine: campaignMachine,
  startsGame: ({ route }) => route === "mission",
  titleOf({ match: { rules } }) {
    const mission = rules.mission && missionNumbered(rules.mission.number);
    return mission && missionTitle(mission);
  },
  refusal({ route, detail = "" }, { store }) {
    if (route !== "mission") return undefined;
    if (detail === "next") return { reason: "noNextMission", text: t.campaign.noNext };
    const mission = chartedMissions(store).find(({ number }) => number === readMissionNumber(detail));
    if (!mission) return { reason: "noSuchMission", text: t.campaign.noSuchMission(MISSIONS.length) };
    return mission.isOpen ? undefined : { reason: "missionLocked", text: t.campaign.locked(mission.number) };
  },
  view({ context: { host, mission: played, isWon, before } }, game): CampaignView {
    const missions = chartedMissions(host.store);
    if (!game || !played) {
      const first = played
        ? Math.min(missions.length, played.number + Number(isWon))
        : ((missions.find(({ underWay }) => underWay) ?? nextToWin(missions))?.number ?? missions.length);
      const isFinale = isWon && played?.number === missions.length;
      const chart = { before, first, isFinale, leadsToPatrol: host.hasRoute(OPEN_PATROL.route) };
      return {
        missions,
        chart,
        mission: undefined,
        music: isFinale || !nextToWin(missions) ? "anthem" : undefined,
        address: "campaign",
        example: t.campaign.example,
        notNow: (command) => (hasOwnReason(command, host.store) ? undefined : t.campaign.onChart),
      };
    }
    const { match, debrief } = game;
    const isLast = played.number === missions.length;
    const mission = debrief || (match.practice && match.result) ? undefined : missionViewOf(played, match);
    return {
      missions,
      chart: undefined,
      mission,
      look: isLast ? "last-battle" : undefined,
      music: isLast ? "showdown" : undefined,
      overline: {
        placing: [missionTitle(played)],
        battle: [isLast ? t.finale.lastBattle : missionWords(played).name],
      },
      verdict: mission && match.result && missionVerdict(mission),
    };
  },
};
