import { branch, fleetRulesOf, type Memory } from "../../engine";
import { type Differences, type Game, type Host, playersAgainst } from "../../match/model";
import { newGameFor, withFleetOf } from "../../match/newGame";
import { CAMPAIGN } from "./document";
import type { Mission } from "./mission";
import type { CampaignMission } from "./missions";
import { type Campaign, mergeCampaigns } from "./progress";
import { scaledMemory } from "./scaledMemory";
import { starsEarned } from "./stars";
import { missionWords } from "./text";

/** A mission's enemy remembers nothing, unless it has studied the other missions. */
export function missionMemory({ number, rules, enemy }: Mission, campaign: Campaign): Memory {
  const others = enemy.studies ? campaign.filter((record) => record.number !== number) : [];
  return scaledMemory(
    others.map(({ pastFleet }) => pastFleet),
    fleetRulesOf(rules, 0),
  );
}

export function newMission(host: Host, mission: Mission, seed?: number): Game {
  const game = newGameFor(host, playersAgainst(mission.enemy.bot, ["", ""]), mission.rules, seed);
  return { ...game, memory: missionMemory(mission, host.store.read(CAMPAIGN)) };
}

/** A mission has an enemy of its own, is retried with the player's fleet where it was, and earns stars. */
export const missionDifferences = (host: Host, mission: CampaignMission): Differences => ({
  hiding: mission.enemy.hiding,
  enemy: () => ({ name: missionWords(mission).enemy, ensign: mission.enemy.ensign }),
  rematch: (last) =>
    withFleetOf(last, { ...newMission(host, mission, branch(last.seed, "rematch")), seeded: last.seeded }),
  learn({ match }, pastFleet) {
    const record = { number: mission.number, stars: starsEarned(mission, match), pastFleet };
    host.store.update(CAMPAIGN, (campaign) => mergeCampaigns([record], campaign));
  },
});
