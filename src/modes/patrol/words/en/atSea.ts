import type { Ship } from "../../../../engine";
import { plural, SHIP } from "../../../../platform/words/en/grammar";

export const atSea = {
  hull: "Hull",
  score: "Score",
  multiplier: (times: number): string => `Multiplier ${times}`,
  times: "Multiplier",
  refits: "Refits",
  emptySlot: "Empty slot",
  jammed: "Jammed",
  route: (sea: number, seas: number): string => `Sea ${sea} of ${seas}`,
  sea: (sea: number): string => `Sea ${sea}`,
  par: (misses: number, par: number): string => `Misses ${misses} · par ${par}`,
  parBonus: "Miss fewer times than par for a bonus.",
  missCost: (hull: number): string => `A miss would cost ${hull}`,
  plotCost: (hull: number): string => `A wrong plot would cost ${hull}`,
  dock: "Drag a ship to plot it, as a bet",
  striped: "Striped water can hide only the silent ship.",
  plot: "Plot",
  plotFor: (points: string): string => `Plot +${points}`,
  plotShip: (ship: Ship): string => `Plot the ${SHIP[ship]}`,
  sunk: (ship: Ship): string => `${SHIP[ship]}, sunk`,
  usesLeft: (uses: number): string => `${uses} left`,
  ifRight: (points: string, rise: number): string =>
    `If right: +${points}, ${rise ? `multiplier +${rise}` : "same multiplier"}.`,
  ifWrong: (hull: number, fallsTo: number | undefined): string =>
    `If wrong: −${hull} hull${fallsTo ? `, down to ×${fallsTo}` : ""}.`,
  plotWasRight: "Your plot was right, and the ship is sunk.",
  plotWasWrong: "Your plot was wrong.",
  weaponHits: (hits: number, sunk: number): string =>
    `It scored ${hits} ${plural(hits, "hit", "hits")}${sunk ? ` and sank ${sunk}` : ""}.`,
  ifWrongIsFree: "If wrong: no cost.",
  carry: {
    mouse: "Put it where you think it lies; R or right-click turns it.",
    touch: "Tap the board where you think it lies.",
    pad: "LB or RB turns it, (A) lays it down.",
    keys: "Arrows move it, R turns it, Enter lays it down.",
    typing: "Escape puts it back.",
  },
  adjust: {
    mouse: "Click the ship to turn it. Nothing is spent until you press Plot.",
    touch: "Tap the ship to turn it. Nothing is spent until you tap Plot.",
    pad: "LB or RB turns it and (B) puts it back. (A) on Plot confirms.",
    keys: "R turns it and Escape puts it back. Enter on Plot confirms.",
    typing: "Escape puts it back.",
  },
  tip: {
    fire: {
      mouse: "Ships hide here: click any square to fire.",
      touch: "Ships hide here: tap a square, then tap Fire.",
      pad: "Ships hide here: the stick aims and (A) fires.",
      keys: "Ships hide here: arrows aim and Enter fires.",
      typing: 'Ships hide here: type "fire C5".',
    },
    echo: "A ship lies on the diamond: fire at a lit square.",
    hull: "Each miss costs hull, and at 0 your patrol is over.",
    spent: "That hit used the echo up: its number dims and its diamond goes.",
    plot: (ship: Ship, from: string, to: string): string =>
      `The ${SHIP[ship]} must lie from ${from} to ${to}: drag it there to plot it.`,
    plotByPad: (ship: Ship, from: string, to: string): string =>
      `The ${SHIP[ship]} must lie from ${from} to ${to}: press (Y), and pick it with (A).`,
    plotByKeys: (ship: Ship, from: string, to: string): string =>
      `The ${SHIP[ship]} must lie from ${from} to ${to}: Tab to it and press Enter to plot it.`,
    confirm: "Press Plot to sink it. The sooner you plot, the higher your multiplier.",
    multiplier: (times: number): string =>
      `That plot raised your multiplier: everything now scores ×${times}.`,
  },
};
