import type { Weapon } from "../../../../engine";
import { ships } from "../../../../match/words/en/goals";
import { plural, SHIP } from "../../../../platform/words/en/grammar";
import type { Star } from "../../mission";
import type { MissionId } from "../../missions";
import type { Progress } from "../../stars";

interface MissionWords {
  readonly name: string;
  /** Singular, since the log says that it fires. */
  readonly enemy: string;
  /** Two sentences, which state every handicap. */
  readonly briefing: string;
}

const MISSION_WORDS: Readonly<Record<MissionId, MissionWords>> = {
  firstLight: {
    name: "First Light",
    enemy: "Harbour Patrol",
    briefing:
      "Hide your three ships, then pick squares in the enemy's waters to find theirs. A hit earns another shot, so try the squares beside it.",
  },
  fogBank: {
    name: "Fog Bank",
    enemy: "Fog Picket",
    briefing:
      "Three raiders lie in the fog against your five ships, and you start with six charges. Spend them on sonar, which counts the ship squares in a 3×3 and leaves you your shot.",
  },
  convoy: {
    name: "Echo Hunt",
    enemy: "Iron Convoy",
    briefing:
      "Every miss now returns an echo, the steps to the nearest ship, so fire on the diamond that it draws. Most of the convoy lies across the chart, and you start with charges for one torpedo, which runs along a row or column until it hits.",
  },
  airCover: {
    name: "Air Cover",
    enemy: "Lagoon Squadron",
    briefing:
      "The enemy has anchored near the middle of the lagoon. You start with charges for one air strike, which bombs five squares in an X.",
  },
  strait: {
    name: "The Strait",
    enemy: "Strait Guard",
    briefing:
      "Both sides have the whole arsenal now, and must earn every charge. Islands stop a torpedo, so choose your channels and shelter your own ships.",
  },
  swarm: {
    name: "The Swarm",
    enemy: "Hornet Flotilla",
    briefing:
      "Nine gunboats are closing in, each one square long, and no two ships may touch: cross your echoes to pin them down. Their crews are raw and you start with three charges, but every sinking pays them two.",
  },
  smugglers: {
    name: "Smugglers' Coast",
    enemy: "Night Cartel",
    briefing:
      "Four smugglers hug the coast, and both sides hear echoes. You start with three charges: where a diamond runs beside the land, fire there first.",
  },
  flagship: {
    name: "The Flagship",
    enemy: "Crimson Flag",
    briefing:
      "Their Carrier is running for port behind four escorts, and escapes after round 9. Every hit names its ship, so waste no time on the others.",
  },
  escort: {
    name: "Precious Cargo",
    enemy: "Wolf Pack",
    briefing:
      "Three raiders, most lying down the chart, are hunting your Carrier by its echoes, and you lose if it sinks. No help is coming, but you start with three charges: follow your own echoes, and sink them all first.",
  },
  broadsides: {
    name: "Broadsides",
    enemy: "Old Guard",
    briefing:
      "No weapons today: each side fires a salvo of one shot for every ship it has afloat. Their ships are shorter than yours, they get to answer your last salvo, and a draw is not enough.",
  },
  outnumbered: {
    name: "Against the Tide",
    enemy: "Home Fleet",
    briefing:
      "You have three ships against their six. You start with six charges, and in waters so crowded a weapon seldom misses.",
  },
  admiral: {
    name: "The Admiral",
    enemy: "The Admiral",
    briefing:
      "The Admiral has studied how you hid in the other eleven missions, and hides where you will look last. That fleet starts with four charges to your none, so break your habits and make every shot count.",
  },
};

const FINDS: Readonly<Record<Weapon, (count: number) => string>> = {
  sonar: (count) => `Find ships with ${count} ${plural(count, "ping", "pings")}`,
  strike: (count) => `Hit with ${count} air ${plural(count, "strike", "strikes")}`,
  torpedo: (count) => `Hit with ${count} ${plural(count, "torpedo", "torpedoes")}`,
};

function star(star: Star): string {
  switch (star.kind) {
    case "rounds":
      return `Win within ${star.count} rounds`;
    case "misses":
      return `Miss at most ${star.count} times`;
    case "afloat":
      return `Keep ${ships(star.count)} afloat`;
    case "sunk":
      return `Sink ${ships(star.count)}`;
    case "streak":
      return `Land ${star.count} hits in a row`;
    case "weapon":
      return FINDS[star.weapon](star.count);
    case "keep":
      return `Keep your ${SHIP[star.ship]} afloat`;
    case "firstSinking":
      return "Sink a ship before you lose one";
  }
}

export const campaign = {
  missions: MISSION_WORDS,
  title: (number: number, name: string): string => `Mission ${number}: ${name}`,
  star,
  progress: {
    count: ({ have, need }: Progress): string => `${have} of ${need}`,
    round: (round: number, last: number): string => `round ${round} of ${last}`,
    afloat: ({ have }: Progress): string => `${have} afloat`,
    open: "so far, so good",
    notYet: "not yet",
    won: "done",
    lost: "missed",
  },
  locked: (number: number): string => `Mission ${number} is locked. Win mission ${number - 1} to open it.`,
  outdated:
    "This mission has changed since you began this battle, which goes on under its old rules. A win earns the first star.",
  noNext: 'There is no next mission to start. "campaign" shows them all.',
  onChart: 'No game is under way. Type "mission 1", say, or "back".',
  noSuchMission: (last: number): string => `The missions run from 1 to ${last}.`,
  example: 'or type "mission 1"',
};
