import { fleetRulesOf, randomFleet, seeded, variantIn } from "../../src/engine";
import { MISSIONS } from "../../src/modes/campaign/missions";

/** Stored documents by which every mission but the last is won, so that all are open. */
export function allMissionsOpen() {
  const missions = MISSIONS.slice(0, -1).map(({ number, rules }) => ({
    number,
    stars: [true, false, false],
    sighting: {
      fleet: randomFleet(seeded(number), fleetRulesOf(rules, 0)),
      variant: variantIn(rules),
      spacing: rules.spacing,
    },
  }));
  return { "battleship.campaign": JSON.stringify({ version: 1, missions }) };
}
