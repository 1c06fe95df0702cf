import type { Colour } from "../../../platform/layout";
import type { MedalName } from "../../model";

/** Each medal's ribbon, and the lines on its face, drawn in a square of 24. */
export const EMBLEMS: Readonly<Record<MedalName, readonly [ribbon: Colour, face: string]>> = {
  cadet: ["sea", "M4 15l8-6 8 6"],
  lieutenant: ["sea", "M4 12l8-6 8 6M4 18l8-6 8 6"],
  captain: ["sea", "M5 9l7-5 7 5M5 14l7-5 7 5M5 19l7-5 7 5"],
  admiral: ["sea", "M12 2l3 7 7 .5-5.5 5 2 7-6.5-4-6.5 4 2-7-5.5-5 7-.5z"],
  openingShot: ["hit", "M12 5a7 7 0 100 14 7 7 0 000-14M12 1v7M12 16v7M1 12h7M16 12h7"],
  hotStreak: ["hit", "M12 2c1 5 7 7 7 13a7 7 0 01-14 0c0-3 2-5 3-6 0 2 1 3 2 3 0-4 0-7 2-10z"],
  needle: ["hit", "M12 2l4 10-4 10-4-10zM8 12h8"],
  bigGame: ["hit", "M2 14h20l-3 5H5zM7 14v-4h9v4M12 10V4M9 7h6"],
  sharpshooter: ["hit", "M12 3a9 9 0 109 9M12 8a4 4 0 104 4M12 12l8-8M17 3v4h4"],
  unsinkable: ["forest", "M12 3l8 3v6c0 5-4 8-8 10-4-2-8-5-8-10V6zM8 12l3 3 5-6"],
  lastAfloat: [
    "forest",
    "M12 3a9 9 0 100 18 9 9 0 000-18M12 8a4 4 0 100 8 4 4 0 000-8M6 6l3 3M18 6l-3 3M6 18l3-3M18 18l-3-3",
  ],
  comeback: ["forest", "M4 6v7a6 6 0 0012 0V5M11 9l5-5 5 5"],
  downTogether: ["forest", "M8 4v15M4 15l4 5 4-5M16 4v15M12 15l4 5 4-5"],
  openWater: ["forest", "M3 7q3-3 6 0t6 0 6 0M3 12q3-3 6 0t6 0 6 0M3 17q3-3 6 0t6 0 6 0"],
  sameAgain: ["flame", "M20 12a8 8 0 11-3-6M18 2v5h-5"],
  hatTrick: ["flame", "M4 5h16M4 19h16M7 5v14M12 5v14M17 5v14"],
  broadside: ["flame", "M3 19h18M6 15L3 8M10 14L9 5M14 14l1-9M18 15l3-7"],
  fullArsenal: ["flame", "M12 22V3M5 4v5a7 5 0 0014 0V4M9 6l3-4 3 4"],
  islander: ["violet", "M3 20q9-6 18 0M12 17V8M12 8Q8 3 4 8M12 8q4-5 8 0M12 8q-4 0-5 5M12 8q4 0 5 5"],
  paperNavy: ["violet", "M2 13h20l-5 6H7zM7 13l5-9 5 9M12 4v9"],
  company: [
    "violet",
    "M8 5a3 3 0 100 6 3 3 0 000-6M16 5a3 3 0 100 6 3 3 0 000-6M2 19a5 5 0 0110 0 5 5 0 0110 0",
  ],
};
