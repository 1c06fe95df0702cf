import {
  type Exchange,
  type Result,
  SEATS,
  type Seat,
  type Square,
  shipsIn,
  type WeaponUse,
} from "../../engine";
import type { ShownEcho } from "../../platform/board/waters";
import { draftIn } from "../cursor";
import type { Outcome } from "../model";
import type { MatchView } from "../view";

/** Something that happened between two views, and deserves to be seen and heard. */
export type Cue =
  | { readonly kind: "placed" }
  | { readonly kind: "launch"; readonly by: Seat; readonly squares: readonly Square[] }
  | { readonly kind: "weapon"; readonly use: WeaponUse }
  | { readonly kind: "landing"; readonly exchange: Exchange; readonly inLane: boolean }
  | { readonly kind: "echo"; readonly seat: Seat; readonly echo: ShownEcho }
  | { readonly kind: "sounding" }
  | { readonly kind: "charge" }
  | { readonly kind: "turn" }
  | { readonly kind: "lastShot" }
  | { readonly kind: "ending"; readonly result: Result };

/** After a gap longer than this or a salvo, as in a hidden tab, the board is simply drawn as it now stands. */
const MOST_LANDINGS = 5;

const pingsIn = ({ waters }: MatchView): number => waters.flatMap(({ soundings }) => soundings).length;

export function cuesBetween(before: MatchView, after: MatchView): readonly Cue[] {
  if (before === after || before.id !== after.id) return [];
  if (after.phase === "placement") {
    const moved = before.phase === "placement" && draftIn(before) !== draftIn(after);
    return moved && shipsIn(draftIn(after)).length > 0 ? [{ kind: "placed" }] : [];
  }

  const cues: Cue[] = [];
  const landed = after.history.slice(before.history.length);
  // Bots at instant pace fire far too fast for flashes.
  const isBlur = after.seating === "watch" && after.pace === "instant" && !after.paused;
  if (!isBlur && landed.length <= Math.max(MOST_LANDINGS, before.shotsDue)) {
    const use = before.launched ?? after.launched;
    const laneBy = use && "edge" in use.launch ? use.by : undefined;
    cues.push(
      ...landed.map((exchange): Cue => ({ kind: "landing", exchange, inLane: exchange.by === laneBy })),
    );
    for (const seat of SEATS) {
      const heard = after.waters[seat].echoes.slice(before.waters[seat].echoes.length);
      cues.push(...heard.map((echo): Cue => ({ kind: "echo", seat, echo })));
    }
    if (pingsIn(after) > pingsIn(before)) cues.push({ kind: "sounding" });
    if (after.charges.some((count, seat) => count > (before.charges[seat] ?? 0)))
      cues.push({ kind: "charge" });
  }
  if (!isBlur && after.launched && after.weaponUses.length > before.weaponUses.length) {
    cues.push({ kind: "weapon", use: after.launched });
  }
  if (
    !isBlur &&
    !after.launched &&
    after.phase === "inFlight" &&
    (before.phase !== "inFlight" || landed.length > 0)
  ) {
    cues.push({ kind: "launch", by: after.active, squares: after.called });
  }
  if (after.lastShot && !before.lastShot) cues.push({ kind: "lastShot" });
  else if (after.canFire && !before.canFire) cues.push({ kind: "turn" });
  if (after.result && !before.result) cues.push({ kind: "ending", result: after.result });
  return cues;
}

/** How a result feels to the people at this screen. */
export function endingOf({ seating }: MatchView, result: Result): Outcome {
  if (result.kind === "draw") return "draw";
  return seating === "solo" && result.winner !== 0 ? "defeat" : "victory";
}
