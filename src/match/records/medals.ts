import {
  type Chart,
  type Exchange,
  isHit,
  LENGTHS,
  type Match,
  type Seat,
  type Ship,
  shipsAfloat,
  shipsIn,
  squaresOn,
  sunkShips,
  targetOf,
  WEAPONS,
  type Weapon,
  weaponsIn,
} from "../../engine";
import type { BotName } from "../../platform/opponents";
import {
  BOT_FACTS,
  botFaced,
  type Category,
  categoryOf,
  type Game,
  hasRecorded,
  isWon,
  MEDAL_NAMES,
  type MedalName,
  seatingOf,
  seriesScore,
} from "../model";
import { longestStreak } from "./score";

/** Whether a finished game earns a medal for the player in seat 0. */
type Test = (game: Game) => boolean;

const fired = ({ match }: Game): Chart => match.charts[0];
const afloat = ({ match }: Game): number => shipsAfloat(match.charts[1], match.rules).length;
const lengthsOf = (ships: readonly Ship[]): readonly number[] => ships.map((ship) => LENGTHS[ship]);

const winning =
  (test: Test): Test =>
  (game) =>
    isWon(game.match) && test(game);
const beating = (bot: BotName): Test =>
  winning(({ players, match }) => botFaced(players) === bot && !match.rules.mission);
const playedOn =
  (...categories: readonly Category[]): Test =>
  ({ match }) =>
    categories.includes(categoryOf(match.rules));
const winningOn = (...categories: readonly Category[]): Test => winning(playedOn(...categories));

const sinkingFirst =
  (pick: (...lengths: number[]) => number): Test =>
  (game) =>
    lengthsOf(sunkShips(fired(game)))[0] === pick(...lengthsOf(targetOf(game.match, 0).fleet));

function wasBehindBy(ships: number, { history }: Match): boolean {
  const sunkBy = (seat: Seat, shots: readonly Exchange[]): number =>
    sunkShips(shots.filter(({ by }) => by === seat)).length;
  return history.some((_, i) => sunkBy(1, history.slice(0, i)) - sunkBy(0, history.slice(0, i)) >= ships);
}

function keptOffEdges({ fleets: [own], match: { rules } }: Game): boolean {
  const { columns, rows } = rules;
  const edge = squaresOn(rules).filter(
    (_, i) => [0, columns - 1].includes(i % columns) || [0, rows - 1].includes(Math.floor(i / columns)),
  );
  return shipsIn(own.ships).every(({ squares }) => squares.every((square) => !edge.includes(square)));
}

function keptLastFleet({ fleets: [own], series }: Game): boolean {
  const last = shipsIn(series?.lastFleets[0] ?? {}).map(({ squares }) => squares.join());
  return shipsIn(own.ships).every(({ squares }) => last.includes(squares.join()));
}

function mostHitsInARound({ history }: Match): number {
  const hits = history.filter((shot) => shot.by === 0 && isHit(shot));
  return Math.max(0, ...hits.map(({ round }) => hits.filter((hit) => hit.round === round).length));
}

/** The weapons that the medal asks for. Its words say how many they are. */
const FULL_ARSENAL: Readonly<Record<Weapon, boolean>> = { sonar: true, strike: true, torpedo: true };
const usedEveryWeapon: Test = ({ match }) =>
  WEAPONS.filter((weapon) => FULL_ARSENAL[weapon]).every((weapon) =>
    match.weaponUses.some(({ by, launch }) => by === 0 && launch.weapon === weapon),
  );

const TESTS: Readonly<Record<MedalName, Test>> = {
  cadet: beating("cadet"),
  lieutenant: beating("lieutenant"),
  captain: beating("captain"),
  admiral: beating("admiral"),
  openingShot: (game) => fired(game).slice(0, 1).some(isHit),
  hotStreak: (game) => longestStreak(fired(game)) >= 6,
  needle: sinkingFirst(Math.min),
  bigGame: sinkingFirst(Math.max),
  sharpshooter: (game) => winningOn("classic")(game) && fired(game).length <= 40,
  unsinkable: winning(({ match }) => sunkShips(match.charts[1]).length === 0),
  lastAfloat: winning((game) => afloat(game) === 1),
  comeback: winning(({ match }) => wasBehindBy(2, match)),
  downTogether: ({ match }) => match.result?.kind === "draw",
  openWater: winning(keptOffEdges),
  sameAgain: winning(keptLastFleet),
  hatTrick: winning((game) => seriesScore(game).wins[0] >= 3),
  broadside: ({ match }) => match.rules.turn === "salvo" && mostHitsInARound(match) >= 4,
  fullArsenal: winning(usedEveryWeapon),
  islander: winningOn("islands"),
  paperNavy: winningOn("sea-battle", "german"),
  company: ({ players }) => !botFaced(players),
};

/** Echoes lead a player to the ships, so feats of aim don't count with them. The bots hear them too, so wins do. */
const FEATS_OF_AIM: readonly MedalName[] = ["hotStreak", "sharpshooter", "broadside"];

function counts(medal: MedalName, { players, match: { rules } }: Game): boolean {
  // A board of one's own making, or both sides of a game, would make any feat easy.
  const isFairTest = seatingOf(players) === "solo" && categoryOf(rules) !== "custom";
  return medal === "company" || (isFairTest && !(rules.miss === "echo" && FEATS_OF_AIM.includes(medal)));
}

/** The medals that a finished game earns, won before or not. A practice, or a game given up, earns none. */
export function medalsEarned(game: Game): readonly MedalName[] {
  const { result } = game.match;
  if (!result || game.practice || (result.kind === "won" && ["resignation", "forfeit"].includes(result.by)))
    return [];
  return MEDAL_NAMES.filter((medal) => counts(medal, game) && TESTS[medal](game));
}

const facingAtMost =
  (bot: BotName): Test =>
  ({ players, match }) => {
    const faced = botFaced(players);
    return faced !== undefined && !match.rules.mission && BOT_FACTS[faced].rank <= BOT_FACTS[bot].rank;
  };
const hasSeries: Test = ({ players, match }) => !hasRecorded(players) && !match.rules.mission;

/** What a medal needs of a game before a shot is fired. */
const NEEDS: Readonly<Partial<Record<MedalName, Test>>> = {
  cadet: facingAtMost("cadet"),
  lieutenant: facingAtMost("lieutenant"),
  captain: facingAtMost("captain"),
  admiral: facingAtMost("admiral"),
  sharpshooter: playedOn("classic"),
  downTogether: ({ match }) => match.rules.ending === "round",
  sameAgain: hasSeries,
  hatTrick: hasSeries,
  broadside: ({ match: { rules } }) => rules.turn === "salvo" && rules.fleet.length >= 4,
  fullArsenal: ({ match }) =>
    WEAPONS.every((weapon) => !FULL_ARSENAL[weapon] || weaponsIn(match.rules).includes(weapon)),
  islander: playedOn("islands"),
  paperNavy: playedOn("sea-battle", "german"),
  company: TESTS.company,
};

/** The medals that another game of this kind could earn, against this opponent or a stronger bot. */
export const medalsInReach = (game: Game): readonly MedalName[] =>
  MEDAL_NAMES.filter((medal) => counts(medal, game) && (NEEDS[medal]?.(game) ?? true));
