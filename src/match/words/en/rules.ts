import { PRESETS, type Variant } from "../../../engine";
import { BOT_NAMES } from "../../../platform/opponents";
import { PACES } from "../../../platform/settings/settings";
import { allOf, oneOf, withLength } from "../../../platform/words/en/grammar";

/** What to type, and what it does. */
const COMMANDS: readonly (readonly [string, string])[] = [
  ["fire C5", "Fire; C5 alone works too. A salvo: fire A1 B2 C3"],
  ["sonar C5, strike C5", "With the arsenal: count ships in a 3×3, or bomb an X"],
  ["torpedo row 5 from left", "Or from right; column C from top or bottom"],
  ["draw board", "Show both boards as text"],
  ["shots", "List the squares fired at"],
  ["ships", "List both sides' ships afloat, charges and pings"],
  ["hint", "See the odds; the game then sets no high score"],
  ["place carrier A1 across", "Place or move a ship, across or down"],
  ["rotate sub, remove sub", "Turn a ship, or dock it; a square picks one too"],
  ["random, clear, ready", "Place at random, start again, or begin the battle"],
  ["play captain", `Play the ${oneOf(BOT_NAMES)}`],
  ["arcade, arcade admiral", "Play with the arsenal: misses earn weapons"],
  ["play echo, echo admiral", "Play with echoes: a miss tells how far the nearest ship is"],
  ["play two", "Two people at one screen"],
  ["peek", "With two people, see your own fleet"],
  ["watch captain cadet", "Watch two bots; then pause, step or continue"],
  ["rules", "See or change the house rules"],
  ["variant quick", `Choose ${oneOf(PRESETS)}`],
  ["board 12x10, fleet 4,3,2", "Choose your own board, or your ships' lengths"],
  ["land C3 D3, land none", "Put land on the board, or take it off"],
  ["pace fast", `Set the pace: ${oneOf(PACES)}`],
  ["mute, unmute", "Turn the sound off or on"],
  ["debrief", "After a game, see what was luck and what was skill"],
  ["try shot 14", "Play a finished game on from your 14th shot, unscored"],
  ["same fleet", "Play a rematch with your ships where they were"],
  ["see boards, result", "After a game, look at the boards, and come back"],
  ["initials ABC", "Sign a new high score"],
  ["resign, rematch, quit", "Give up, play again, or leave"],
];

export const rules = {
  commands: COMMANDS,
  rules: {
    title: {
      turn: "Shots",
      spacing: "Ships",
      ending: "Ending",
      reveal: "Names",
      arms: "Weapons",
      miss: "Misses",
    },
    choice: {
      one: { name: "One a turn", meaning: "Each player fires one shot a turn." },
      again: { name: "Fire again", meaning: "Keep firing until you miss." },
      salvo: {
        name: "Salvo",
        meaning: "Fire one shot for each ship you had afloat as the round began, all at once.",
      },
      touch: { name: "May touch", meaning: "Ships may lie side by side." },
      apart: { name: "No touching", meaning: "Ships may not touch, even at a corner." },
      round: { name: "Finish the round", meaning: "If both fleets sink in the same round, it is a draw." },
      first: {
        name: "First to sink",
        meaning: "The first to sink a fleet wins at once. There are no draws.",
      },
      sunk: { name: "Named when sunk", meaning: "Only a sinking names the ship." },
      hit: { name: "Named when hit", meaning: "Every hit names the ship." },
      shells: { name: "Shells", meaning: "Every shot is a single shell." },
      arsenal: {
        name: "Arsenal",
        meaning:
          "Fire until you miss. Misses and lost ships earn charges, to spend on sonar, air strikes and torpedoes.",
      },
      plain: { name: "Plain", meaning: "A miss says only that it missed." },
      echo: { name: "Echo", meaning: "A miss tells how many steps away the nearest ship is." },
    },
    current: (names: readonly string[]): string => `This game: ${names.join(", ") || "classic rules"}.`,
    variant: (name: string, summary: string): string => `Variant: ${name} (${summary}).`,
    next: 'For the next new game. To change one, type "rules salvo", say.',
  },
  howTo: {
    title: "How to play",
    hide: { name: "Hide", text: "Drag your ships onto your grid. Click or tap one to turn it." },
    hunt: { name: "Hunt", text: "A white peg is a miss, a red burst a hit, a cross a sunk ship." },
    win: { name: "Win", text: "Sink their whole fleet." },
    enemyFleetTitle: "The enemy's fleet",
    fleetTitle: (variant: string): string => `The fleet: ${variant}`,
    fleet: ({ columns, rows, land, fleet }: Variant): string => {
      const ships = [...new Set(fleet)].map((ship) => {
        const count = fleet.filter((each) => each === ship).length;
        return count > 1 ? `${count} × ${withLength(ship)}` : withLength(ship);
      });
      return `${allOf(ships)}, on a board of ${columns}×${rows}.${land.length > 0 ? " No ship lies on land, and you can't fire at it." : ""}`;
    },
    keysTitle: "Keys",
    keys: "Escape moves to the board, where the arrows aim and Enter fires or places. R, or Tab to Turn, turns the ship in hand.",
    padTitle: "Gamepad",
    pad: "The stick or the pad moves, (A) acts and (B) goes back. (X) presses the amber button, and (Y) goes between the board and the buttons. LB and RB turn a ship or pick a weapon, RT turns a torpedo, and Start opens the menu.",
    typingTitle: "Or just start typing",
  },
};
