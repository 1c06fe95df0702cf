import { isHit, other, unplaced } from "../engine";
import { draftIn, type Hand, type MatchView, type Pointing } from "../game";
import { resultDetail } from "./announcements";
import { hintText } from "./hints";
import { capital, nameOf } from "./names";

/** The means of input last used. Advice is given in its terms. */
export type Means = "mouse" | "touch" | "keys" | "typing";

type Advice = Readonly<Record<Means, string>>;

const START: Advice = {
  mouse: "Drag your ships onto the grid, or press Random.",
  touch: "Drag your ships onto the grid, or tap Random.",
  keys: "Arrows move. Enter takes up a ship, and Enter again places it.",
  typing: 'Type "place carrier A1 across" for each ship, or "random".',
};

const ADJUST: Advice = {
  mouse: "Click a ship to turn it; drag it to move it.",
  touch: "Tap a ship to turn it; drag it to move it.",
  keys: "Enter takes up the next ship, or the one you are on.",
  typing: "Place a ship again to move it.",
};

const BEGIN: Advice = {
  mouse: `Press Ready to begin. ${ADJUST.mouse}`,
  touch: `Press Ready to begin. ${ADJUST.touch}`,
  keys: "Tab to Ready to begin. Enter takes up the ship you are on.",
  typing: `Type "ready" to begin. ${ADJUST.typing}`,
};

const CARRY: Advice = {
  mouse: "put it on the grid. R or right-click turns it.",
  touch: "put it on the grid.",
  keys: "arrows move it, R turns it, Enter places it.",
  typing: "Escape puts it back.",
};

const AIM: Advice = {
  mouse: 'Click a square to fire, or type "Fire C5".',
  touch: "Tap a square to aim, then tap it again or tap Fire.",
  keys: "Arrows aim and Enter fires.",
  typing: 'Type "Fire C5" to fire, or "Draw Board" to see both boards.',
};

function placementAdvice(match: MatchView, means: Means, hand: Hand | undefined): string {
  if (hand) return `${capital(hand.ship)}: ${CARRY[means]}`;
  const left = unplaced(draftIn(match)).length;
  if (left === 5) return START[means];
  if (left > 0) return `${left} to go. ${ADJUST[means]}`;
  return BEGIN[means];
}

/** A small log shows only the end of a round of salvos, so each side's last is summed up. */
function lastSalvos(match: MatchView): string {
  const tallies = [match.active, other(match.active)].flatMap((seat) => {
    const own = match.history.filter(({ by }) => by === seat);
    const salvo = own.filter(({ round }) => round === own.at(-1)?.round);
    return salvo.length > 0
      ? `${nameOf(match, seat)} hit ${salvo.filter(isHit).length} of ${salvo.length}. `
      : [];
  });
  return tallies.join("");
}

function salvoAdvice(match: MatchView, means: Means, marked: number): string {
  const { shotsDue } = match;
  if (marked === shotsDue) return "Salvo ready: press Fire.";
  if (marked > 0) return `${marked} of ${shotsDue} marked. Choose a square again to unmark it.`;
  const example = ["A1", "B2", "C3", "D4", "E5"].slice(0, shotsDue).join(" ");
  if (means === "typing") return `Name the whole salvo, like "fire ${example}".`;
  return `${lastSalvos(match)}Mark ${shotsDue === 1 ? "a square" : `${shotsDue} squares`}, then press Fire.`;
}

function battleAdvice(match: MatchView, means: Means, marked: number): string {
  const own = match.history.filter(({ by }) => by === (match.mode === "solo" ? 0 : match.active));
  if (match.waiting) return `${match.waiting.join(" ")} fires when your turn comes.`;
  if (match.hinting && marked === 0)
    return `${hintText(match)}${match.mode === "solo" ? " No high score this game." : ""}`;
  if (match.peeking) return `Only ${nameOf(match, match.active)} should be looking.`;
  if (match.lastShot && marked === 0) return "If the other fleet sinks this turn too, the game is a draw.";
  if (match.rules.turn === "salvo") return match.canFire ? salvoAdvice(match, means, marked) : "";
  if (match.canFire && match.history.at(-1)?.by === match.active) return "A hit: fire again.";
  if (own.length === 0) return match.canFire ? AIM[means] : "";
  const hits = own.filter(isHit);
  if (hits.length === 1 && hits[0] === own.at(-1))
    return "A hit! Try the squares next to it for the rest of that ship.";
  if (own.length > 1) return "";
  if (match.mode === "two")
    return `${means === "typing" ? 'Type "peek"' : "Hold Peek"} to see your own fleet.`;
  return `${means === "typing" ? "" : "White is a miss and red a hit. "}Sink all five to win.`;
}

/** One line on what to do next. It falls silent once the battle has explained itself. */
export function guidance(match: MatchView, means: Means, pointing?: Pointing): string {
  if (match.result) return resultDetail(match, match.result);
  if (match.mode === "watch") return "Each bot sees only its own shots. Pink shows its odds.";
  if (match.phase === "waiting") return "Your fleet is sealed. A coin toss will pick who fires first.";
  if (match.phase === "handOver") return "No ships are shown until you continue.";
  return match.phase === "placement"
    ? placementAdvice(match, means, pointing?.hand)
    : battleAdvice(match, means, pointing?.marks.length ?? 0);
}
