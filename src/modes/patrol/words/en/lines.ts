import type { PlacedShip, Ship, Square } from "../../../../engine";
import { number, plural, SHIP, withLengths } from "../../../../platform/words/en/grammar";
import { bySize, everyOf } from "../../../../platform/words/phrases";
import type { Tuning } from "../../rules";

const shipSquares = (count: number): string => `${count} ship ${plural(count, "square", "squares")}`;
const where = ({ ship, from, direction }: PlacedShip): string => `${SHIP[ship]} at ${from} ${direction}`;

/** What a patrol says in its log, and in reply to typing. */
export const lines = {
  verbs: {
    plot: "plot",
    take: "take, fit, choose, pick, select",
    skip: "skip, pass, take none, take nothing",
    sail: "sail, course, sail course, set sail, set course",
    status: "score, hull, what 's status, what is status, what 's score, what is score",
  },
  /** Fillers are gone by the time that these are looked for. */
  drop: "drop, for, replace, instead of, in place of, dropping, replacing",
  idle: "refit, refits, number, option, it, them, all, then, thanks",
  /** They join two moves, of which a line may hold only one. */
  andThen: "then, and",
  ordinals: bySize("1 st|first, 2 nd|second, 3 rd|third, 4 th|fourth, 5 th|fifth", (n) => [
    everyOf(n, "| one"),
  ]),
  log: {
    sea: (sea: number, name: string): string => `Sea ${sea}: ${name}.`,
    flagship: (name: string, says: string): string => `${name}: “${says}”`,
    plot: (plot: PlacedShip, sunk: Ship | undefined): string =>
      `You plot the ${where(plot)}: ${sunk ? `right. ${SHIP[sunk]} sunk` : "wrong"}.`,
    far: "Echo far.",
    freeEcho: (square: Square): string => `A free echo comes from ${square}.`,
    mine: "That was a mine.",
    cleared: (sea: number): string => `Sea ${sea} cleared.`,
    underPar: (misses: number): string => `${misses} under par.`,
    hull: (change: string, now: number): string => `Hull ${change}, now ${now}.`,
    score: (change: number, now: number): string => `Score +${number(change)}, now ${number(now)}.`,
    multiplier: (now: number): string => `Multiplier now ×${now}.`,
    acted: (refits: string): string => `Refits at work: ${refits}.`,
    took: (refit: string): string => `You take: ${refit}.`,
    dropped: (refit: string): string => `You drop: ${refit}.`,
    skipped: "You take no refit.",
    lost: (sea: number, score: number): string => `Patrol over in sea ${sea}. Score ${number(score)}.`,
    won: (score: number): string => `Patrol complete. Score ${number(score)}.`,
  },
  fact: {
    far: (steps: number): string => `echo far, no ship within ${steps} steps`,
    bearing: {
      north: "to the north",
      south: "to the south",
      east: "to the east",
      west: "to the west",
      sameRow: "in the same row",
      sameColumn: "in the same column",
    },
    heard: (ship: Ship): string => `heard the ${SHIP[ship]}`,
    heardMine: "heard a mine",
    unheard: (ship: Ship): string => `can't hear the ${SHIP[ship]}`,
    onDiamond: (count: number): string => `${shipSquares(count)} on its diamond`,
    row: (count: number): string => `${shipSquares(count)} left in its row`,
    column: (count: number): string => `${shipSquares(count)} left in its column`,
    plot: (count: number): string => `${shipSquares(count)} left under the plot`,
    mine: "mine",
    dimmed: "dimmed",
    at: (square: Square, facts: string): string => `${square}: ${facts}.`,
    wrongPlot: (plot: PlacedShip): string => `Wrong plot: ${where(plot)}.`,
  },
  key: { far: "> far echo", mine: "@ mine", dimmed: "~ only the silent ship may be here" },
  status: {
    title: "Status",
    first: (sea: number, seas: number, board: string, hull: number, most: number, score: number): string =>
      `Sea ${sea} of ${seas}. ${board}. Hull ${hull} of ${most}. Score ${number(score)}.`,
    standing: (multiplier: number, misses: number, par: number, grade: number): string =>
      `Multiplier ×${multiplier}. Misses ${misses}, par ${par}. Grade ${grade}.`,
    afloat: (ships: readonly Ship[]): string => `Afloat: ${withLengths(ships).join(", ")}.`,
    refits: (held: number, slots: number): string => `Your refits, ${held} of ${slots}:`,
    left: (uses: number): string => `Left: ${uses}.`,
    course: (board: string, ships: readonly Ship[], par: number): string =>
      `${board}. ${withLengths(ships).join(", ")}. Par ${par}.`,
    prize: (prize: string): string => `Prize: ${prize}.`,
    offer: "On offer:",
    courses: (sea: number, name: string): string => `Courses to sea ${sea}, ${name}:`,
  },
  next: {
    sea: 'Type a square such as "C5" to fire, "plot cruiser C3 across" to plot, or "help".',
    refit: 'Type "take" and a refit\'s number, or "skip".',
    full: 'Your slots are full. Type "take 2 drop 1" to swap a refit, or "skip".',
    course: 'Type "sail 1" or "sail 2".',
    over: 'Type "rematch" for another patrol.',
  },
  refusal: {
    stage: {
      sea: "This sea is not cleared yet.",
      refit: "Choose a refit first.",
      course: "Choose a course first.",
      over: "This patrol is over.",
    },
    plotNotAfloat: (ship: Ship): string => `No ${SHIP[ship]} is afloat in this sea.`,
    plotOffBoard: (ship: Ship): string => `The ${SHIP[ship]} would leave the chart.`,
    plotRepeated: (ship: Ship): string => `You already know that the ${SHIP[ship]} is not there.`,
    plotOnLand: (square: Square): string => `A plot can't cover the land at ${square}.`,
    plotOnWreck: (square: Square): string => `A plot can't cover the wreck at ${square}.`,
    plotOnWater: (square: Square): string => `A plot can't cover ${square}, which is known to be empty.`,
    weaponUsedUp: "That weapon is used up until the next sea.",
    noSuchWeapon: (refit: string): string => `That weapon needs a refit: ${refit}.`,
    notOffered: "That refit is not on offer.",
    notHeld: "You have no such refit to drop.",
    slotFree: "You have a free slot, so there is no need to drop a refit.",
    noSuchCourse: "There are two courses.",
    hint: "A patrol has no hints: reading the echoes is the game.",
    place: 'You place no fleet in a patrol. To name where an enemy lies, type "plot cruiser C3 across".',
  },
  rules: ({ missCost, wrongPlotCost, hitPoints, parPoints }: Tuning, repair: number): readonly string[] => [
    "Sink the fleet in each of nine seas. Only you fire.",
    `A hit is free. A miss costs ${missCost} hull, and at 0 the patrol is over. You repair ${repair} after each sea.`,
    "A miss gives an echo: the steps, across plus down, to the nearest ship square not yet hit. Nearer water is empty.",
    `Plot a ship by saying exactly where it lies. If you are right, it sinks. If not, you lose ${wrongPlotCost} hull and half your multiplier.`,
    `A hit scores ${hitPoints}, a right plot of k unhit squares ${hitPoints} × k², and each miss under par ${parPoints}, all times the multiplier. A right plot adds k − 1 to the multiplier.`,
    "After a sea, take a refit or skip, and then choose a course.",
  ],
  commands: [
    ["fire C5, C5", "Fire at a square"],
    ["plot cruiser C3 across", "Say exactly where a ship lies"],
    ["sonar C5, strike C5, torpedo row 5 from left", "Use a refit's weapon"],
    ["take 2, take 2 drop 1, skip", "Choose a refit, by its number or its name"],
    ["sail 1", "Choose a course"],
    ["status, ships", "Hull, score, refits and ships, or what is on offer"],
    ["draw board, shots", "This sea's chart, or its log"],
    ["rules", "The rules of a patrol"],
    ["resign, rematch", "End this patrol, or start another"],
    ["quit", "Leave"],
  ] as readonly (readonly [string, string])[],
};
