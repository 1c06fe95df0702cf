import {
  CHARGES,
  COLUMNS,
  type Edge,
  type Launch,
  PRICES,
  runsAlongRow,
  type Sounding,
  type Square,
  type Weapon,
  type WeaponRefusal,
} from "../../../engine";
import { plural, spelt } from "../../../platform/words/en/grammar";
import type { Means, Person } from "../../../platform/words/person";

const charges = (count: number): string => `${count} ${plural(count, "charge", "charges")}`;

const EFFECT: Readonly<Record<Weapon, string>> = {
  sonar: "counts the ship squares in a 3×3",
  strike: "bombs five squares in an X",
  torpedo: "runs along a row or column until it hits",
};

const asSentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

const WEAPON: Readonly<Record<Weapon, { readonly name: string; readonly effect: string }>> = {
  sonar: { name: "Sonar", effect: asSentence(EFFECT.sonar) },
  strike: { name: "Air strike", effect: asSentence(EFFECT.strike) },
  torpedo: { name: "Torpedo", effect: asSentence(EFFECT.torpedo) },
};

const A_WEAPON: Readonly<Record<Weapon, string>> = {
  sonar: "Sonar",
  strike: "An air strike",
  torpedo: "A torpedo",
};

function weaponRefusal(refusal: WeaponRefusal): string {
  const { weapon } = refusal;
  switch (refusal.reason) {
    case "tooFewCharges":
      return `${A_WEAPON[weapon]} costs ${charges(PRICES[weapon])}, and you have ${refusal.charges || "none"}. Misses and lost ships earn more.`;
    case "nothingInReach":
      return `${A_WEAPON[weapon]} would reach no unexplored square there. Aim it somewhere else.`;
    case "onePingATurn":
      return "One ping a turn: now fire.";
    case "noSuchWeapon":
      return `This game has no ${WEAPON[weapon].name.toLowerCase()}.`;
  }
}

const shipSquares = (count: number): string => `${count} ship ${plural(count, "square", "squares")}`;

const lane = (edge: Edge, line: number): string =>
  `${runsAlongRow(edge) ? `row ${line + 1}` : `column ${COLUMNS[line]}`} from the ${edge}`;

const named = (weapon: Weapon): string => `${WEAPON[weapon].name}: ${EFFECT[weapon]}.`;

const EARNING = `A miss earns ${spelt(CHARGES.forMiss)} charge, and a lost ship ${spelt(CHARGES.forShipLost)}. Charges buy weapons.`;

const STEER_TORPEDO = {
  mouse: "Click to launch; R or Turn picks another edge.",
  touch: "Tap to aim and again to launch; Turn picks another edge.",
  keys: "Arrows aim, R picks another edge, Enter launches.",
};

export const arsenal = {
  weapon: WEAPON,
  weaponRefusal,
  charges,
  chargesOf: (name: string, count: number): string => `${name}: ${charges(count)}`,
  aimingStatus: {
    sonar: "Sonar: pick an area",
    strike: "Air strike: pick a target",
    torpedo: "Torpedo: pick a lane",
  },
  launchButton(launch: Launch): string {
    if (launch.weapon !== "torpedo")
      return `${launch.weapon === "sonar" ? "Ping" : "Strike"} ${launch.square}`;
    return `Torpedo ${runsAlongRow(launch.edge) ? launch.line + 1 : COLUMNS[launch.line]}`;
  },
  launch: {
    sonar: ({ name, isYou }: Person, square: Square, count: number): string =>
      `${isYou ? "You ping" : `${name} pings`} ${square}: ${shipSquares(count)}.`,
    strike: ({ name, isYou }: Person, square: Square): string =>
      `${isYou ? "You call" : `${name} calls`} an air strike on ${square}.`,
    torpedo: ({ name, isYou }: Person, edge: Edge, line: number): string =>
      `${isYou ? "You launch" : `${name} launches`} a torpedo along ${lane(edge, line)}.`,
  },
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
      `${WEAPON[weapon].name} (${charges(PRICES[weapon])}) ${EFFECT[weapon]}.`,
  },
  weaponAdvice: {
    earning: EARNING,
    full: `You can hold only ${charges(CHARGES.most)}: spend some on a weapon.`,
    ready: (weapon: Weapon): string => `${WEAPON[weapon].name} ready: ${EFFECT[weapon]}.`,
    type: {
      sonar: `"sonar C5" ${EFFECT.sonar}.`,
      strike: `"strike C5" ${EFFECT.strike}.`,
      torpedo: `"torpedo row 5 from left" ${EFFECT.torpedo}.`,
    },
    aim: {
      mouse: (weapon: Weapon): string => `${named(weapon)} Click its centre; Escape cancels.`,
      touch: (weapon: Weapon): string => `${named(weapon)} Tap its centre, then tap again.`,
      keys: (weapon: Weapon): string => `${named(weapon)} Arrows aim, Enter launches, Escape cancels.`,
    },
    aimTorpedo: (means: Exclude<Means, "typing">, aim?: { edge: Edge; line: number }): string =>
      `${aim ? `Torpedo: ${lane(aim.edge, aim.line)}, until it hits.` : "Torpedo: runs in from the nearest edge until it hits."} ${STEER_TORPEDO[means]}`,
    afterPing: (count: number): string =>
      `Sonar found ${shipSquares(count)}. A ping doesn't end your turn: now fire.`,
    afterHit: (weapon: Weapon): string => `The ${WEAPON[weapon].name.toLowerCase()} hit: fire again.`,
  },
};
