import {
  type BoardSize,
  crosswise,
  type Direction,
  type Draft,
  type DraftShip,
  isLaneWeapon,
  isOnBoard,
  type Launch,
  lengthOf,
  nearestSquare,
  other,
  type Placement,
  placeAt,
  placementThrough,
  type ShipId,
  type Square,
  shipOf,
  shotAt,
  type Weapon,
} from "../engine";
import { type Armed, CLOCKWISE, launchAt, nearestEdge, originOf } from "../platform/board/aim";
import { visibleShips } from "../platform/board/waters";
import { type Channel, createChannel } from "../platform/channel";
import { type App, boardInPlay, type MatchView } from "./view";

export interface Hand {
  readonly ship: ShipId;
  readonly direction: Direction;
  /** Which of the ship's squares is held, from its top or left end. */
  readonly grip: number;
}

export interface Pointing {
  readonly square: Square | undefined;
  readonly hand: Hand | undefined;
  /** The squares marked for a salvo, in order. */
  readonly marks: readonly Square[];
  readonly armed: Armed | undefined;
  /** An enemy ship, laid on the enemy's waters where the player thinks it is. */
  readonly laid?: DraftShip | undefined;
}

/**
 * Where the player is pointing and what they hold. Pointer, arrow keys and typing share it, so that a
 * move begun one way can be finished another. None of it reaches the engine.
 */
export interface Cursor {
  readonly get: () => Pointing;
  readonly listen: Channel<Pointing>["listen"];
  readonly point: (square: Square | undefined) => void;
  /** Fires at a square; or, for a salvo, marks or unmarks it. Marked water has to be chosen twice. */
  readonly choose: (square: Square) => void;
  /** Takes a ship in hand. One from the dock is held by `grip`; one on the grid, by the square pointed at. */
  readonly lift: (ship: ShipId, grip?: number) => void;
  /** Starts aiming a weapon; or, if it is being aimed already, puts it away. */
  readonly arm: (weapon: Weapon) => void;
  /** Takes the aim of a typed command, if it is on the board and the weapon is ready. */
  readonly aim: (launch: Launch) => void;
  /** Turns the ship in hand or laid, or sends a torpedo in from another edge. */
  readonly turn: () => void;
  /** Places the ship in hand where it is pointing; or in a battle, only lays it there. */
  readonly drop: () => void;
  /** The same, but a ship that is refused stays in hand. */
  readonly tryDrop: () => void;
  /** Lets the ship in hand go back to where it came from, and puts a weapon away. */
  readonly release: () => void;
}

/** The ships of whoever is placing. */
export const draftIn = ({ waters, active }: MatchView): Draft => visibleShips(waters[active]);

/** The ships on the board that can be taken up. */
export const movableIn = (match: MatchView, { laid }: Pointing): Draft =>
  match.phase === "placement" ? draftIn(match) : laid ? { [laid.id]: laid } : {};

export const isMovingShip = ({ hand, laid }: Pointing): boolean => hand !== undefined || laid !== undefined;

const layAt = (id: ShipId, placement: Placement): DraftShip => ({ ...placeAt(id, placement), id });

/** Turned about the square pointed at, or else about its middle. */
function turned(laid: DraftShip, pointed: Square | undefined, board: BoardSize): DraftShip {
  const { id, squares, direction, from } = laid;
  const grip = pointed && squares.includes(pointed) ? squares.indexOf(pointed) : (squares.length - 1) >> 1;
  return layAt(id, placementThrough(id, squares[grip] ?? from, crosswise(direction), grip, board));
}

export function placementInHand({ square, hand }: Pointing, board: BoardSize): Placement | undefined {
  return square && hand && placementThrough(hand.ship, square, hand.direction, hand.grip, board);
}

export const launchAimed = ({ square, armed }: Pointing, board: BoardSize): Launch | undefined =>
  square && armed && launchAt(armed, square, board);

export function createCursor(app: App): Cursor {
  const changes = createChannel<Pointing>();
  let pointing: Pointing = { square: undefined, hand: undefined, marks: [], armed: undefined };
  let seen = app.view().match;
  /** The marked water that the player was last warned about. */
  let warned: Square | undefined;

  function set(change: Partial<Pointing>): void {
    const next = { ...pointing, ...change };
    if (
      next.square === pointing.square &&
      next.hand === pointing.hand &&
      next.marks === pointing.marks &&
      next.armed === pointing.armed &&
      next.laid === pointing.laid
    )
      return;
    pointing = next;
    changes.tell(pointing);
  }

  const release = (): void => set({ hand: undefined, armed: undefined, laid: undefined });

  function putDown(): void {
    const [ship, placement] = [pointing.hand?.ship, placementInHand(pointing, app.view().match.rules)];
    if (app.view().match.phase !== "placement") {
      if (ship) set({ laid: placement && layAt(ship, placement) });
    } else if (ship && placement) app.send({ type: "place", ship: shipOf(ship), id: ship, placement });
    else if (ship) app.refuse({ reason: "offBoard", ship: shipOf(ship) });
  }

  // A refereed match is shown some time after its moves, so a landing must not take away what was chosen since.
  app.onCommand(() => seen.rules.refereed && release());
  app.onView(({ match }) => {
    const wasPlacing = seen.phase === "placement";
    if (match.id !== seen.id || wasPlacing !== (match.phase === "placement")) {
      set({ square: undefined, hand: undefined, laid: undefined, marks: [] });
    } else if (wasPlacing && draftIn(match) !== draftIn(seen)) {
      // Random or Clear may have moved the very ship in hand.
      set({ hand: undefined });
    }
    if (boardInPlay(match) !== boardInPlay(seen)) set({ square: undefined, marks: [] });
    if (!match.canFire && pointing.marks.length > 0) set({ marks: [] });
    const hasMoved = !match.rules.refereed && match.history.length !== seen.history.length;
    if (!match.canFire || match.id !== seen.id || hasMoved) set({ armed: undefined });
    seen = match;
  });

  return {
    get: () => pointing,
    listen: changes.listen,
    // A weapon keeps its aim when the mouse leaves the board, as it must to reach Turn.
    point: (square) => set({ square: square ?? (pointing.armed && pointing.square) }),
    choose(square) {
      const { rules, canFire, shotsDue, waters, active } = app.view().match;
      const { marks } = pointing;
      const launch = launchAimed({ ...pointing, square }, rules);
      if (launch) return app.send({ type: "launch", launch });
      const { shots, clear } = waters[other(active)];
      const shot = shotAt(shots, square);
      // A referee, or a match with echoes, itself warns of a single shot, so that typing and pointing share one warning.
      const warnsHere = !rules.refereed && (rules.miss !== "echo" || rules.turn === "salvo");
      const needsWarning =
        warnsHere &&
        canFire &&
        !shot &&
        clear.includes(square) &&
        !marks.includes(square) &&
        warned !== square;
      warned = needsWarning ? square : undefined;
      if (needsWarning) app.refuse({ reason: "markedWater", square });
      else if (rules.turn !== "salvo" || !canFire) app.send({ type: "fire", squares: [square] });
      else if (rules.land.includes(square)) app.refuse({ reason: "land", square });
      else if (shot) app.refuse({ reason: "alreadyFired", shot });
      else if (marks.includes(square)) set({ marks: marks.filter((mark) => mark !== square) });
      else if (marks.length < shotsDue) set({ marks: [...marks, square] });
      else app.refuse({ reason: "salvoFull" });
    },
    lift(ship, grip = 0) {
      const placement = movableIn(app.view().match, pointing)[ship];
      const held =
        placement && pointing.square ? placeAt(ship, placement).squares.indexOf(pointing.square) : grip;
      const onShip = Math.min(lengthOf(ship) - 1, Math.max(0, held));
      const hand: Hand = { ship, direction: placement?.direction ?? "across", grip: onShip };
      set({ hand, armed: undefined, laid: undefined });
    },
    arm(weapon) {
      const { weapons, rules } = app.view().match;
      const { fault } = weapons.find((each) => each.weapon === weapon) ?? {};
      // With nothing pointed at, the preview starts in the middle, so that it is seen at once.
      const middle = nearestSquare(Math.ceil(rules.columns / 2) - 1, Math.ceil(rules.rows / 2) - 1, rules);
      if (fault) app.refuse(fault);
      else if (pointing.armed?.weapon === weapon) set({ armed: undefined });
      else set({ armed: { weapon }, square: pointing.square ?? middle, hand: undefined, laid: undefined });
    },
    aim(launch) {
      const { weapons, rules } = app.view().match;
      const square = originOf(launch, rules);
      const isReady = weapons.some(({ weapon, fault }) => weapon === launch.weapon && !fault);
      if (isReady && square && isOnBoard(square, rules)) set({ armed: launch, square });
    },
    turn() {
      const { hand, armed, square, laid } = pointing;
      if (armed && isLaneWeapon(armed.weapon)) {
        const edge = armed.edge ?? (square ? nearestEdge(square, app.view().match.rules) : "left");
        set({ armed: { ...armed, edge: CLOCKWISE[edge] } });
      }
      if (hand) set({ hand: { ...hand, direction: crosswise(hand.direction) } });
      if (laid) set({ laid: turned(laid, square, app.view().match.rules) });
    },
    drop() {
      putDown();
      set({ hand: undefined });
    },
    tryDrop() {
      let isRefused = false;
      const stopListening = app.onRefusal(() => {
        isRefused = true;
      });
      putDown();
      stopListening();
      if (!isRefused) set({ hand: undefined });
    },
    release,
  };
}
