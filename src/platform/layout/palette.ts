/** Every colour in the game. The canvas reads these directly; the build writes them out as CSS variables. */
export const PALETTE = {
  night: "#040c16",
  dusk: "#0d2a44",
  panel: "#071a2b",
  edge: "#2b6f99",
  sea: "#15709c",
  deepSea: "#0a3d66",
  seaGrid: "#8fdcff",
  sonarSea: "#0c3f4a",
  deepSonar: "#06212f",
  sonar: "#5ff2b0",
  violetSea: "#2a1d5e",
  deepViolet: "#1c1440",
  violet: "#c9a2ff",
  shallows: "#4fc4d8",
  sand: "#e6d197",
  grass: "#56994a",
  forest: "#37773d",
  text: "#e9f6fb",
  quiet: "#8fb4cc",
  hit: "#ff3b30",
  wreck: "#ff5a4d",
  warning: "#ff9488",
  action: "#ffb63d",
  pink: "#ff6fd8",
  lime: "#dcf55f",
  flame: "#ff7a1f",
  glare: "#fff4c2",
  smoke: "#14171c",
  twilight: "#17335a",
  ember: "#8c4d49",
  rose: "#bb6468",
  dawn: "#ffbd6b",
  storm: "#3b4854",
  mist: "#9fb0bb",
} as const;

export type Colour = keyof typeof PALETTE;

export const FONT = '"Chakra Petch", "Exo 2"';

export function faded(colour: Colour, alpha: number): string {
  const opacity = Math.round(alpha * 255).toString(16);
  return PALETTE[colour] + opacity.padStart(2, "0");
}

export function cssVariables(): string {
  const dashed = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  // In older browsers a dialog's backdrop inherits nothing.
  return `:root,::backdrop{${Object.entries(PALETTE)
    .map(([name, value]) => `--${dashed(name)}:${value}`)
    .join(";")}}`;
}
