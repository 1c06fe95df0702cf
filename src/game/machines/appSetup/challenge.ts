import { assertEvent, assign, enqueueActions } from "xstate";
import { insist, type Rules } from "../../../engine";
import { decodeChallenge } from "../../../formats/challengeCode";
import {
  type Game,
  gameAlreadyBegun,
  gameFromLink,
  hasAbsent,
  isResultOf,
  isWaiting,
  newChallenge,
  type Refusal,
  ruleAgainstChallenge,
} from "../../model";
import { ownResult } from "./challengeResult";
import type { AppContext, AppEvent } from "./context";
import { friendSetup } from "./friend";

type Args = { readonly context: AppContext; readonly event: AppEvent };

function faultIn({ context, event }: Args): Refusal | undefined {
  assertEvent(event, ["challenge", "openChallenge"]);
  if (!context.ports.store) return { reason: "notNow", command: event.type };
  if (event.type === "openChallenge") {
    const link = decodeChallenge(event.code);
    return link.ok ? undefined : { reason: "badChallenge", fault: link.refusal };
  }
  const rule = ruleAgainstChallenge(context.settings);
  return rule && { reason: "challengeRule", rule };
}

const waitingIn = ({ ports }: AppContext): readonly Game[] =>
  (ports.store?.challenges() ?? []).filter(isWaiting).map(({ game }) => game);

function numbered({ context, event }: Args): Game | undefined {
  assertEvent(event, ["resumeChallenge", "unlistChallenge"]);
  return context.challenges[event.number - 1];
}

function resultIn({ context, event }: Args): Game | undefined {
  assertEvent(event, "review");
  return event.isShared ? ownResult(event.replay, context.ports.store?.challenges() ?? []) : undefined;
}

const hide = ({ ports, seed }: AppContext, rules: Rules): Game =>
  newChallenge(ports.entropy(), seed ?? ports.entropy(), rules);

/** Starting a challenge, opening its links, and listing those that wait. */
export const challengeSetup = friendSetup.extend({
  guards: {
    isChallengeRefused: (args) => faultIn(args) !== undefined,
    hasThatChallenge: (args) => numbered(args) !== undefined,
    isOwnResult: (args) => resultIn(args) !== undefined,
    isChallengeOver: ({ context: { game, ports } }) =>
      ports.store !== undefined &&
      hasAbsent(game.players) &&
      game.match.result !== undefined &&
      !game.match.rules.alone,
  },
  actions: {
    refuseChallenge: enqueueActions(({ context, event, enqueue }) => {
      const refusal = faultIn({ context, event });
      if (refusal) enqueue.emit({ type: "refused", refusal });
    }),
    startChallenge: assign({ game: ({ context }) => hide(context, context.settings) }),
    challengeAgain: assign({ game: ({ context }) => hide(context, context.game.match.rules) }),
    openChallenge: assign(({ context: { ports, seed }, event }) => {
      assertEvent(event, "openChallenge");
      const fresh = gameFromLink(insist(decodeChallenge(event.code)), seed ?? ports.entropy());
      return { game: gameAlreadyBegun(fresh, ports.store?.challenges() ?? []) ?? fresh };
    }),
    openOwnResult: assign({ game: (args) => resultIn(args) ?? args.context.game }),
    resumeChallenge: assign(({ context, event }) => ({
      game: numbered({ context, event }) ?? context.game,
      notices: context.notices.filter(({ kind }) => kind !== "otherTab"),
    })),
    unlistChallenge: ({ context, event }) => {
      const game = numbered({ context, event });
      if (game) context.ports.store?.unlistChallenge(game.id);
    },
    /** A reply answers the challenge that was sent, and a result answers the reply. */
    unlistAnswered: ({ context }) => {
      const { game, ports } = context;
      if (!hasAbsent(game.players)) return;
      const isAnswered = (sent: Game): boolean =>
        game.challenge?.stage === "battle"
          ? sent.challenge?.stage === "hide" && sent.challenge.id === game.challenge.id
          : isResultOf(game, sent);
      for (const { id } of waitingIn(context).filter(isAnswered)) ports.store?.unlistChallenge(id);
    },
    dropChallenge: assign({
      challenges: ({ context, event }) =>
        context.challenges.filter((game) => game !== numbered({ context, event })),
    }),
    reloadChallenges: assign({ challenges: ({ context }) => waitingIn(context) }),
  },
});
