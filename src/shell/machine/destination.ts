import { type Attempt, accept, type Pair, refuse, rulesIn, withArmsRule } from "../../engine";
import { RECORDS } from "../../match/documents/records";
import { decodeReplay, isReplayOf } from "../../match/documents/replayCode";
import { SAVE, unfinishedIn } from "../../match/documents/save";
import { botPair, type Game, type Host, playersAgainst, type Refusal, type Review } from "../../match/model";
import { newGameFor } from "../../match/newGame";
import type { Mode } from "../../modes/mode";
import type { Command, Opening, Signal } from "../../platform/command";
import type { BotName } from "../../platform/opponents";
import type { Store } from "../../platform/storage";

/** A game, a mode, or a game that a mode runs. */
export interface Destination {
  readonly mode?: Mode | undefined;
  readonly opening?: Opening | undefined;
  readonly game?: Game;
  readonly review?: Review;
  /** Whether it starts a game that will be listed as unfinished. */
  readonly isNew?: boolean;
}

interface Surroundings {
  readonly host: Host;
  readonly modes: readonly Mode[];
  /** Chooses whom Watch shows, where no bots are named. */
  readonly nextPairing: () => Pair<BotName>;
}

export type Request = Extract<
  Command | Signal,
  { type: "play" | "watch" | "open" | "continue" | "reopen" | "review" }
>;

/** A game goes back to the mode that it belongs to. */
export function toGame(game: Game, modes: readonly Mode[]): Destination {
  const mode = modes.find((each) => each.openingOf?.(game));
  return { game, mode, opening: mode?.openingOf?.(game) };
}

export const findGame = (store: Store, modes: readonly Mode[], id: string): Game | undefined =>
  store.find(SAVE, id)?.game ?? modes.map((mode) => mode.findGame?.(store, id)).find(Boolean);

function toReplay(
  { replay, isShared }: Extract<Request, { type: "review" }>,
  { host, modes }: Surroundings,
): Attempt<Destination, Refusal> {
  const decoded = decodeReplay(replay);
  if (!decoded.ok) return refuse({ reason: "badReplay", fault: decoded.refusal, link: `#replay=${replay}` });
  // A version 1 code says nothing of hints, but the record that holds it does.
  const past = host.store.read(RECORDS).recent.find((each) => isReplayOf(replay, each));
  const game = { ...decoded.value, hinted: decoded.value.hinted || past?.hinted === true };
  return accept({ ...toGame(game, modes), review: { step: 0, isOwn: false, isShared: isShared ?? !past } });
}

/** Where a click, a typed line, an address or the browser's history leads. */
export function destinationOf(request: Request, around: Surroundings): Attempt<Destination, Refusal> {
  const { host, modes } = around;
  const settings = host.settings();
  switch (request.type) {
    case "play": {
      const rules = rulesIn({ ...settings, ...withArmsRule(request.rules ?? {}, settings) });
      const players = playersAgainst(request.opponent, settings.names);
      return accept({ game: newGameFor(host, players, rules), isNew: true });
    }
    case "watch": {
      const players = botPair(request.bots ?? around.nextPairing(), request.guests);
      return accept({ game: newGameFor(host, players, rulesIn(settings)) });
    }
    case "open": {
      const mode = modes.find(({ routes }) => routes.includes(request.route));
      return mode ? accept({ mode, opening: request }) : refuse({ reason: "notNow", command: "open" });
    }
    case "review":
      return toReplay(request, around);
    default: {
      const game =
        request.type === "reopen"
          ? findGame(host.store, modes, request.id)
          : unfinishedIn(host.store)[(request.game ?? 1) - 1]?.game;
      return game ? accept(toGame(game, modes)) : refuse({ reason: "notNow", command: "continue" });
    }
  }
}
