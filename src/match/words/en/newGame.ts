import type { Preset, Ship, Square } from "../../../engine";

import { plural, SHIP } from "../../../platform/words/en/grammar";

/** The new-game screen and its editor. */
export const newGame = {
  title: "New game",
  open: (choices: string): string => `New game: ${choices}`,
  withVariant: (opponents: string, variant: string): string => `${opponents}, ${variant}`,
  board: "Board and fleet",
  size: (columns: number, rows: number, ships: number): string =>
    `${columns}×${rows} · ${ships} ${plural(ships, "ship", "ships")}`,
  about: {
    classic: "Five ships on open water, as in the box.",
    quick: "A small sea, for a game in two minutes.",
    islands: "The classic fleet, with coasts to hide along.",
    "sea-battle": "The paper game of Eastern Europe, with four Gunboats.",
    german: "Schiffe versenken: ten long ships in a crowded sea.",
    custom: "Choose the size and the ships, and paint the land.",
  } satisfies Record<Preset | "custom", string>,
  brings: (rules: readonly string[]): string => `Rules: ${rules.join(", ")}.`,
  design: "Design your own",
  opponent: "Opponent",
  start: "Start",
  editor: {
    title: "Custom game",
    loading: "Loading the editor…",
    notLoaded: "The editor didn't load. Check your connection, then reload the page.",
    columns: "Columns",
    rows: "Rows",
    ship: (ship: Ship, _fleet: readonly Ship[]): string => SHIP[ship],
    land: "Land",
    square: (square: Square, isLand: boolean): string => `${square}, ${isLand ? "land" : "water"}`,
    howToPaint: "Tap or drag to paint land, and again to erase it.",
    keys: "The arrows move, Space paints or erases, and Shift with an arrow carries on the stroke.",
    clearLand: "Clear land",
    revert: "Revert",
    fits: (ships: number, taken: number, water: number): string =>
      `Ready to play: ${ships} ${plural(ships, "ship", "ships")} on ${taken} of ${water} squares of water.`,
    link: "Link to this game",
    copyLink: "Copy link",
    use: "Use this",
  },
};
