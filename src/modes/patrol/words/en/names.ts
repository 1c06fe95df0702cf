import { number, plural } from "../../../../platform/words/en/grammar";
import type { Names } from "../names";

export const names: Names = {
  refit: {
    towedArray: { name: "Towed array", text: () => "A miss also counts the ship squares in its row." },
    mastRadar: { name: "Mast radar", text: () => "A miss also counts the ship squares in its column." },
    directionFinder: {
      name: "Direction finder",
      text: () => "An echo says north or south, which halves its diamond.",
    },
    gyrocompass: { name: "Gyrocompass", text: () => "An echo says east or west, which halves its diamond." },
    hydrophone: {
      name: "Hydrophone",
      text: () => "An echo names the ship that it heard, so you know how long it is.",
    },
    echoCounter: {
      name: "Echo counter",
      text: () => "An echo says how many ship squares lie on its diamond.",
    },
    wreckBuoy: {
      name: "Wreck buoy",
      text: () => "Each ship that you sink gives a free echo, to find the next.",
    },
    scoutPlane: { name: "Scout plane", text: () => "Each sea starts with a free echo." },
    spotter: { name: "Spotter", text: () => "A wrong plot says how many of its squares hold a ship." },
    signalBook: { name: "Signal book", text: () => "A hit names its ship, so you know how long it is." },
    torpedoTubes: {
      name: "Torpedo tubes",
      text: (amount) =>
        `You get ${amount} ${plural(amount, "torpedo", "torpedoes")} in each sea, to run down a lane until it hits.`,
    },
    airWing: {
      name: "Air wing",
      text: (amount) =>
        `You get ${amount} ${plural(amount, "air strike", "air strikes")} in each sea, to bomb five squares in an X.`,
    },
    sonarDome: {
      name: "Sonar dome",
      text: (amount) =>
        `You get ${amount} ${plural(amount, "ping", "pings")} in each sea, to count ship squares in a 3×3.`,
    },
    followUp: {
      name: "Follow-up shot",
      text: () => "After a right plot, a free shell is fired for you at the likeliest square.",
    },
    magazine: {
      name: "Magazine",
      text: (amount) =>
        `Each weapon gets ${amount} ${plural(amount, "more use", "more uses")} in each sea. It needs a weapon refit.`,
    },
    rapidFire: {
      name: "Rapid fire",
      text: (amount) => `Each hit in a row scores ${amount} more than the last.`,
    },
    crossBearing: {
      name: "Cross bearing",
      text: (amount) => `A hit where two diamonds meet adds ${amount} to the multiplier.`,
    },
    efficiencyPennant: {
      name: "Efficiency pennant",
      text: (amount) => `A sea cleared under par adds ${amount} to the multiplier.`,
    },
    insurance: { name: "Insurance", text: () => "You keep your whole multiplier after a wrong plot." },
    ambush: { name: "Ambush", text: (amount) => `Plotting a ship that you have not hit scores ×${amount}.` },
    prizeCourt: {
      name: "Prize court",
      text: (amount) => `Plots score double. A wrong one costs ${amount} more hull.`,
    },
    lastStand: {
      name: "Last stand",
      text: (amount) => `With ${amount} hull or less, everything scores double.`,
    },
    blackFlag: {
      name: "Black flag",
      text: (amount) => `Everything scores double, but you have ${amount} less hull.`,
    },
    plating: { name: "Armour plating", text: (amount) => `You have ${amount} more hull.` },
    dockyard: { name: "Repair shop", text: (amount) => `You repair ${amount} more hull after each sea.` },
    salvageCrew: {
      name: "Salvage crew",
      text: () => "A right plot repairs 1 hull for each unhit square but one.",
    },
    camouflage: {
      name: "Camouflage",
      text: (amount) =>
        `Your first ${plural(amount, "miss in each sea costs", `${amount} misses in each sea cost`)} no hull.`,
    },
    proximityFuse: {
      name: "Proximity fuse",
      text: (amount) => `A miss with an echo of ${amount} costs no hull.`,
    },
    smokeScreen: {
      name: "Smoke screen",
      text: (amount) => `A miss with an echo of ${amount} or more costs no hull.`,
    },
    dummyRounds: { name: "Ranging shots", text: () => "The first wrong plot in each sea costs nothing." },
  },
  trait: {
    fog: { name: "Fog", text: (amount) => `An echo over ${amount} shows only as “${amount + 1}+”.` },
    silent: { name: "Silent ship", text: () => "No echo hears the smallest ship until you sink any ship." },
    jammer: {
      name: "Jammer",
      text: () => "Instrument refits are off until you sink a smallest ship.",
    },
    heavyGuns: {
      name: "Heavy guns",
      text: (amount) => `A miss costs ${amount} hull until the largest ship sinks.`,
    },
    mines: {
      name: "Mines",
      text: (amount) => `Two mines echo like ships. Hitting one costs ${amount} hull.`,
    },
    pack: {
      name: "Destroyer screen",
      text: (amount) => `You must find ${amount} ${plural(amount, "more Destroyer", "more Destroyers")}.`,
    },
    islands: { name: "Islands", text: () => "No ship lies on land, and echoes pass over it." },
    convoy: { name: "Convoy", text: () => "Every ship lies horizontally." },
    inshore: { name: "Inshore", text: () => "Every ship touches the edge of the chart." },
  },
  hardship: {
    lessRepair: (amount) => `You repair ${amount} less after each sea.`,
    stragglers: (amount) =>
      `From sea 2, each sea without a flagship has ${amount} ${plural(amount, "more Destroyer", "more Destroyers")}.`,
    escorts: (amount) =>
      `Each flagship brings ${amount} ${plural(amount, "more Destroyer", "more Destroyers")}.`,
    thinHull: (amount) => `You have ${amount} less hull.`,
    roughSeas: () => "Every course has a hard trait.",
  },
  prize: {
    repair: (amount) => `${amount} more hull repaired`,
    multiplier: (amount) => `multiplier +${amount}`,
    hull: (amount) => `${amount} more hull, for good`,
    bounty: (amount) => `${number(amount)} points × the multiplier`,
  },
  family: { instrument: "Instrument", gun: "Weapon", hull: "Hull", prize: "Score" },
  vessel: { corvette: "Corvette", surveyor: "Surveyor", raider: "Raider", privateer: "Privateer" },
  flagships: [
    {
      name: "The Grey Widow",
      greeting: "You will not see me coming.",
      beaten: "So the mist does lift.",
      triumph: "The fog keeps what it takes.",
    },
    {
      name: "The Whisper",
      greeting: "Listen as hard as you like.",
      beaten: "You heard that?",
      triumph: "You never heard a thing.",
    },
    {
      name: "The Iron Crown",
      greeting: "Miss once, and I answer twice.",
      beaten: "The sea is yours. For now.",
      triumph: "Nine seas, and all of them mine.",
    },
  ],
  seas: [
    "Home Waters",
    "The Shallows",
    "Grey Banks",
    "The Narrows",
    "Gull Sound",
    "The Still Deep",
    "Cape Storm",
    "The Long Reach",
    "Crown Roads",
  ],
};
