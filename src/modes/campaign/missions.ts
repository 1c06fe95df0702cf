import { type Rules, WEAPONS } from "../../engine";
import { type Mission, type MissionEntry, missionFrom } from "./mission";

/** Progress and saves hold a mission's place in this list, so only append. */
const ENTRIES = [
  {
    id: "firstLight",
    board: [7, 7],
    fleet: [4, 3, 2],
    enemyFleet: [4, 3, 2],
    enemy: { bot: "cadet", ensign: { field: "green", emblem: "bar" } },
    stars: [
      { kind: "rounds", count: 15 },
      { kind: "afloat", count: 3 },
    ],
    place: { x: 0.1, y: 0.86 },
  },
  {
    id: "echoes",
    board: [8, 8],
    fleet: [4, 3, 3, 2, 2],
    enemyFleet: [3, 3, 2],
    weapons: ["sonar"],
    charges: [6, 0],
    enemy: { bot: "lieutenant", ensign: { field: "green", emblem: "ring" } },
    stars: [
      { kind: "weapon", weapon: "sonar", count: 2 },
      { kind: "misses", count: 9 },
    ],
    place: { x: 0.24, y: 0.75 },
  },
  {
    id: "convoy",
    board: [12, 6],
    fleet: [4, 3, 3, 2],
    enemyFleet: [5, 4, 4, 3],
    weapons: ["torpedo"],
    charges: [4, 0],
    enemy: { bot: "lieutenant", ensign: { field: "green", emblem: "chevrons" }, hiding: "across" },
    stars: [
      { kind: "weapon", weapon: "torpedo", count: 2 },
      { kind: "rounds", count: 8 },
    ],
    place: { x: 0.15, y: 0.57 },
  },
  {
    id: "airCover",
    board: [10, 10],
    fleet: [5, 4, 3, 2],
    enemyFleet: [4, 3, 3, 2],
    weapons: ["strike"],
    charges: [4, 0],
    enemy: { bot: "captain", ensign: { field: "blue", emblem: "diamond" }, hiding: "middle" },
    stars: [
      { kind: "weapon", weapon: "strike", count: 3 },
      { kind: "keep", ship: "carrier" },
    ],
    place: { x: 0.33, y: 0.47 },
  },
  {
    id: "strait",
    board: [12, 8],
    land: [
      "A1",
      "B1",
      "F1",
      "G1",
      "H1",
      "L1",
      "G2",
      "C4",
      "D4",
      "J4",
      "I5",
      "J5",
      "F7",
      "A8",
      "E8",
      "F8",
      "G8",
      "L8",
    ],
    fleet: [5, 4, 3, 3, 2],
    enemyFleet: [4, 3, 3, 2],
    weapons: WEAPONS,
    enemy: { bot: "lieutenant", ensign: { field: "blue", emblem: "chevrons" } },
    stars: [{ kind: "rounds", count: 11 }, { kind: "firstSinking" }],
    place: { x: 0.49, y: 0.59 },
  },
  {
    id: "swarm",
    board: [7, 7],
    fleet: [3, 2, 2],
    enemyFleet: [1, 1, 1, 1, 1, 1, 1],
    rules: { spacing: "apart" },
    weapons: ["sonar", "strike"],
    charges: [3, 0],
    enemy: { bot: "cadet", ensign: { field: "black", emblem: "cross" } },
    stars: [
      { kind: "streak", count: 2 },
      { kind: "afloat", count: 2 },
    ],
    place: { x: 0.65, y: 0.75 },
  },
  {
    id: "smugglers",
    board: [10, 10],
    land: [
      "A1",
      "B1",
      "C1",
      "D1",
      "A2",
      "B2",
      "A3",
      "J7",
      "I8",
      "J8",
      "H9",
      "I9",
      "J9",
      "G10",
      "H10",
      "I10",
      "J10",
    ],
    fleet: [4, 3, 3, 2],
    enemyFleet: [3, 3, 2],
    weapons: WEAPONS,
    charges: [3, 0],
    enemy: { bot: "captain", ensign: { field: "black", emblem: "diamond" }, hiding: "coast" },
    stars: [{ kind: "misses", count: 20 }, { kind: "firstSinking" }],
    place: { x: 0.83, y: 0.68 },
  },
  {
    id: "flagship",
    board: [11, 11],
    fleet: [5, 4, 3, 3, 2],
    enemyFleet: [5, 3, 3, 2, 2],
    rules: { reveal: "hit" },
    weapons: WEAPONS,
    enemy: { bot: "captain", ensign: { field: "red", emblem: "star" } },
    goal: { sink: "carrier", within: 9 },
    stars: [
      { kind: "rounds", count: 5 },
      { kind: "sunk", count: 2 },
    ],
    place: { x: 0.78, y: 0.47 },
  },
  {
    id: "escort",
    board: [12, 11],
    fleet: [5, 3, 3, 2, 2],
    enemyFleet: [4, 3, 3],
    weapons: ["sonar", "strike"],
    charges: [3, 0],
    enemy: { bot: "lieutenant", ensign: { field: "black", emblem: "ring" }, hiding: "down" },
    goal: { protect: "carrier", survive: 11 },
    stars: [
      { kind: "sunk", count: 2 },
      { kind: "afloat", count: 4 },
    ],
    place: { x: 0.6, y: 0.33 },
  },
  {
    id: "broadsides",
    board: [10, 10],
    fleet: [5, 4, 3, 3, 2],
    enemyFleet: [4, 3, 3, 2, 2],
    rules: { turn: "salvo", ending: "round" },
    enemy: { bot: "captain", ensign: { field: "red", emblem: "cross" } },
    stars: [{ kind: "firstSinking" }, { kind: "afloat", count: 2 }],
    place: { x: 0.44, y: 0.18 },
  },
  {
    id: "outnumbered",
    board: [10, 10],
    fleet: [3, 2, 2],
    enemyFleet: [5, 4, 3, 3, 2, 2],
    weapons: WEAPONS,
    charges: [6, 0],
    enemy: { bot: "captain", ensign: { field: "red", emblem: "chevrons" } },
    stars: [
      { kind: "streak", count: 5 },
      { kind: "afloat", count: 2 },
    ],
    place: { x: 0.66, y: 0.11 },
  },
  {
    id: "admiral",
    board: [10, 10],
    fleet: [5, 4, 3, 3, 2],
    enemyFleet: [5, 4, 3, 3, 2],
    weapons: WEAPONS,
    charges: [0, 4],
    enemy: { bot: "admiral", ensign: { field: "purple", emblem: "star" }, studies: true },
    stars: [
      { kind: "rounds", count: 13 },
      { kind: "keep", ship: "destroyer" },
    ],
    place: { x: 0.87, y: 0.16 },
  },
] as const satisfies readonly MissionEntry[];

export type MissionId = (typeof ENTRIES)[number]["id"];
export type CampaignMission = Mission<MissionId>;

export const MISSIONS: readonly CampaignMission[] = ENTRIES.map((entry, i) =>
  missionFrom<MissionId>(entry, i + 1),
);

export const missionNumbered = (number: number): CampaignMission | undefined => MISSIONS[number - 1];

/** Nothing for an ordinary game, or for a replay of a mission that this version lacks. */
export const missionOf = ({ mission }: Rules): CampaignMission | undefined =>
  mission && missionNumbered(mission.number);

/** Reads the value of `--mission`, or of the same option in an address. */
export const readMissionNumber = (text: string): number | undefined =>
  /^\d{1,3}$/.test(text) ? missionNumbered(Number(text))?.number : undefined;
