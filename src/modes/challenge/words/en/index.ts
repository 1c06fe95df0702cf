import { MAX_CHALLENGE_LENGTH } from "../../link";
import type { ChallengeStage } from "../../stage";
import { friend, from } from "./entry";

export const challenge = {
  heading: ({ stage, opponent }: ChallengeStage): string =>
    stage === "hunt" ? from(opponent) : "Challenge by link",
  advice: {
    hide: "Hide a fleet for your friend to hunt.",
    hunt: "Hide your fleet, then hunt theirs.",
    hunting: "Sink every ship in as few shots as you can. They fire back later.",
    battle: (name: string): string => `You fire first, and ${friend(name)} answers with recorded shots.`,
  },
  example: { hide: "paste the reply, or quit", hunt: "quit" },
  huntOver: { won: "Fleet sunk", resigned: "You gave up" },
  send: {
    hide: {
      title: "Send your challenge",
      how: (): string =>
        "Your friend hunts your fleet and sends a link back. Open that one, and it is your turn.",
      message: "I challenge you to Battleship. Can you find my fleet?",
    },
    hunt: {
      title: "Send your reply",
      how: (name: string): string =>
        `Send this link back. Then ${friend(name)} plays against your shots, and sends you the result.`,
      message: "I have fired my shots. Your turn!",
    },
    name: "Your name, if you like",
    link: "Challenge link",
    trust: "This mode is on trust: the link holds your fleet, scrambled but not secret.",
  },
  result: {
    title: "Send the result",
    how: (name: string): string =>
      `Send this link, so that ${friend(name)} can see the result and start a rematch.`,
  },
  refusal: {
    rule: {
      salvo: `A challenge can't be played with salvos. Choose other Shots in House rules, or type "rules one".`,
      arsenal: `A challenge can't be played with the arsenal. Choose Shells in House rules, or type "rules shells".`,
    },
    link: {
      oversized: `That challenge link is too long: the limit is ${MAX_CHALLENGE_LENGTH} characters.`,
      newer: "That challenge link was made by a newer version of the game.",
      damaged: "That challenge link is damaged or cut short. Ask for it again.",
      illegal: "That challenge link describes a game that could not be played.",
    },
    noSuch: "There is no waiting challenge with that number.",
    sendFirst: 'Your part is done: send the link. To leave, type "quit".',
  },
};
