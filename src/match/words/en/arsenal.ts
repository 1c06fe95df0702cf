import {
  byWeapon,
  CHARGES,
  COLUMNS,
  type Edge,
  type LaneWeapon,
  PRICES,
  runsAlongRow,
  type Sounding,
  type Weapon,
} from "../../../engine";
import { plural, spelt } from "../../../platform/words/en/grammar";
import { type WeaponWords, weaponLabels } from "../weaponWords";

const charges = (count: number): string => `${count} ${plural(count, "charge", "charges")}`;

const shipSquares = (count: number): string => `${count} ship ${plural(count, "square", "squares")}`;

const lane = (edge: Edge, line: number): string =>
  `${runsAlongRow(edge) ? `row ${line + 1}` : `column ${COLUMNS[line]}`} from the ${edge}`;

// biome-ignore format: a table
const WEAPON: WeaponWords<"subject"> = {
  sonar: {
    name: "Sonar", subject: "Sonar", button: "Ping", typed: "sonar C5",
    does: "counts ship squares not yet hit in a 3×3", aiming: "Sonar: pick an area",
    once: "One ping a turn: now fire.",
    launch: ({ name, isYou }, square, count) => `${isYou ? "You ping" : `${name} pings`} ${square}: ${shipSquares(count)}.`,
  },
  strike: {
    name: "Air strike", subject: "An air strike", button: "Strike", typed: "strike C5",
    does: "bombs five squares in an X", aiming: "Air strike: pick a target",
    launch: ({ name, isYou }, square) => `${isYou ? "You call" : `${name} calls`} an air strike on ${square}.`,
  },
  torpedo: {
    name: "Torpedo", subject: "A torpedo", button: "Torpedo", typed: "torpedo row 5 from left",
    does: "runs along a row or column until it hits", aiming: "Torpedo: pick a lane",
    runs: (lane) => lane ? `Torpedo: ${lane}, until it hits.` : "Torpedo: runs in from the nearest edge until it hits.",
    launch: ({ name, isYou }, edge, line) => `${isYou ? "You launch" : `${name} launches`} a torpedo along ${lane(edge, line)}.`,
  },
};

const named = (weapon: Weapon): string => `${WEAPON[weapon].name}: ${WEAPON[weapon].does}.`;

const EARNING = `A miss earns ${spelt(CHARGES.forMiss)} charge, and a lost ship ${spelt(CHARGES.forShipLost)}. Charges buy weapons.`;

const STEER = {
  mouse: "Click to launch; R or Turn picks another edge.",
  touch: "Tap to aim and again to launch; Turn picks another edge.",
  pad: "RT picks another edge, (A) launches, (B) cancels.",
  keys: "Arrows aim, R picks another edge, Enter launches.",
};

export const arsenal = {
  ...weaponLabels(WEAPON, COLUMNS),
  tooFewCharges: (weapon: Weapon, held: number): string =>
    `${WEAPON[weapon].subject} costs ${charges(PRICES[weapon])}, and you have ${held || "none"}. Misses and lost ships earn more.`,
  nothingInReach: (weapon: Weapon): string =>
    `${WEAPON[weapon].subject} would reach no unexplored square there. Aim it somewhere else.`,
  noSuchWeapon: (weapon: Weapon): string => `This game has no ${WEAPON[weapon].name.toLowerCase()}.`,
  charges,
  chargesOf: (name: string, count: number): string => `${name}: ${charges(count)}`,
  sounding: {
    line: ({ centre, count }: Sounding, hitSince: number): string =>
      `Ping at ${centre}: ${shipSquares(count)}${hitSince > 0 ? `, ${hitSince} hit since` : ""}`,
    cell: ({ count }: Sounding): string => `ping found ${shipSquares(count)}`,
    key: "0-9 ping",
  },
  arsenalHelp: {
    title: "The arsenal",
    about: `With the arsenal you fire until you miss. ${EARNING}`,
    weapon: (weapon: Weapon): string =>
      `${WEAPON[weapon].name} (${charges(PRICES[weapon])}) ${WEAPON[weapon].does}.`,
  },
  weaponAdvice: {
    earning: EARNING,
    full: `You can hold only ${charges(CHARGES.most)}: spend some on a weapon.`,
    ready: (weapon: Weapon): string => `${WEAPON[weapon].name} ready: ${WEAPON[weapon].does}.`,
    type: byWeapon((weapon) => `"${WEAPON[weapon].typed}" ${WEAPON[weapon].does}.`),
    aim: {
      mouse: (weapon: Weapon): string => `${named(weapon)} Click its centre; Escape cancels.`,
      touch: (weapon: Weapon): string => `${named(weapon)} Tap its centre, then tap again.`,
      pad: (weapon: Weapon): string => `${named(weapon)} (A) launches, (B) cancels.`,
      keys: (weapon: Weapon): string => `${named(weapon)} Arrows aim, Enter launches, Escape cancels.`,
    },
    pickByPad: "LB or RB picks it.",
    aimLane: (weapon: LaneWeapon, means: keyof typeof STEER, aim?: { edge: Edge; line: number }): string =>
      `${WEAPON[weapon].runs(aim && lane(aim.edge, aim.line))} ${STEER[means]}`,
    afterPing: (count: number): string =>
      `Sonar found ${shipSquares(count)}. A ping doesn't end your turn: now fire.`,
    afterHit: (weapon: Weapon): string => `The ${WEAPON[weapon].name.toLowerCase()} hit: fire again.`,
  },
};
