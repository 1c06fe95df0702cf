import type { MedalName } from "../../model";

/** Each medal's name, and how it is won. */
export const medal: Readonly<Record<MedalName, readonly [name: string, feat: string]>> = {
  cadet: ["Sea legs", "Beat the Cadet"],
  lieutenant: ["Promotion", "Beat the Lieutenant"],
  captain: ["In command", "Beat the Captain"],
  admiral: ["Flag rank", "Beat the Admiral"],
  openingShot: ["Dead reckoning", "Hit with your first shot"],
  hotStreak: ["Hot streak", "Hit six times in a row"],
  needle: ["Needle", "Sink the smallest ship first"],
  bigGame: ["Big game", "Sink the largest ship first"],
  sharpshooter: ["Sharpshooter", "Win Classic in 40 shots or fewer"],
  unsinkable: ["Unsinkable", "Win without losing a ship"],
  lastAfloat: ["Last afloat", "Win with one ship left"],
  comeback: ["Turn the tide", "Win from two ships behind"],
  downTogether: ["Down together", "Draw a game"],
  openWater: ["Open water", "Win with no ship on an edge"],
  sameAgain: ["Same again", "Win a rematch with the same fleet"],
  hatTrick: ["Hat trick", "Win three games of a series"],
  broadside: ["Broadside", "Land four hits in one salvo"],
  fullArsenal: ["Full arsenal", "Win using all three weapons"],
  islander: ["Islander", "Win on the Islands board"],
  paperNavy: ["Paper navy", "Win Sea Battle or German"],
  company: ["Good company", "Play a person to the end"],
};
