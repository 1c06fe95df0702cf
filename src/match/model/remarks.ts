import {
  type Exchange,
  fleetRulesOf,
  isHit,
  type Match,
  other,
  type Pair,
  type Rules,
  type Seat,
  shipsAfloat,
} from "../../engine";
import type { BotName } from "../../platform/opponents";
import type { Player } from "./players";

export type Occasion = "firstHit" | "sank" | "lostShip" | "drought" | "lastShip" | "won" | "lost" | "drew";

export interface Remark {
  readonly seat: Seat;
  readonly bot: BotName;
  readonly occasion: Occasion;
  /** Chooses among the lines for the occasion, so that none comes twice running. */
  readonly turn: number;
}

/** Only what both sides know, so that a remark can give nothing away. */
interface PublicMatch extends Pick<Match, "rules" | "history" | "result"> {
  readonly players: Pair<Player>;
  readonly enemy?: unknown;
}

// All three count shots.
const DROUGHT = { plain: 10, echo: 4 } as const;
const STAYS_FOR = 5;
const QUIET_FOR = 10;

/** What the last of these shots gives a seat to talk about. */
function occasionFor(seat: Seat, shots: readonly Exchange[], rules: Rules): Occasion | undefined {
  const last = shots.at(-1);
  const chart = shots.filter(({ by }) => by === last?.by);
  if (last?.by !== seat) {
    if (last?.answer.kind !== "sunk") return undefined;
    const afloat = shipsAfloat(chart, fleetRulesOf(rules, seat)).length;
    return afloat === 0 ? undefined : afloat === 1 ? "lastShip" : "lostShip";
  }
  if (last.answer.kind === "sunk") return "sank";
  if (isHit(last)) return chart.filter(isHit).length === 1 ? "firstHit" : undefined;
  return chart.length - 1 - chart.findLastIndex(isHit) === DROUGHT[rules.miss] ? "drought" : undefined;
}

/** What a bot is saying now, if anything. One that plays the part of another enemy says nothing. */
export function remarkIn({ players, rules, history, result, enemy }: PublicMatch): Remark | undefined {
  const said: (Remark & { readonly after: number })[] = [];
  const remarkBy = (seat: Seat, occasion: Occasion | undefined, after = 0): Remark | undefined => {
    const player = players[seat];
    if (player.kind !== "bot" || !occasion || enemy) return undefined;
    const before = said.filter((each) => each.seat === seat && each.occasion === occasion);
    const turn = (before[0]?.turn ?? after) + before.length;
    return { seat, bot: player.bot, occasion, turn };
  };
  if (result?.kind === "draw") return remarkBy(1, "drew");
  if (result) return remarkBy(result.winner, "won") ?? remarkBy(other(result.winner), "lost");

  for (const [i, { by }] of history.entries()) {
    const after = i + 1;
    const shots = history.slice(0, after);
    const [reply, boast] = [other(by), by].map((seat) =>
      remarkBy(seat, occasionFor(seat, shots, rules), after),
    );
    const remark = reply ?? boast;
    const isDue = after - (said.at(-1)?.after ?? -QUIET_FOR) >= QUIET_FOR;
    if (remark && (isDue || remark.occasion === "lastShip")) said.push({ ...remark, after });
  }
  const latest = said.at(-1);
  if (!latest || history.length - latest.after >= STAYS_FOR) return undefined;
  // Any line would be out of date from a bot whose fleet has gone down.
  const suffered = history.filter(({ by }) => by !== latest.seat);
  return shipsAfloat(suffered, fleetRulesOf(rules, latest.seat)).length > 0 ? latest : undefined;
}
