import { type ChallengeView, MAX_CHALLENGE_LENGTH } from "../../game";
import { plural } from "./grammar";

const friend = (name: string): string => name || "your friend";
const from = (name: string): string => (name ? `Challenge from ${name}` : "A friend's challenge");

export const challenge = {
  title: "Challenge by link",
  blurb: "Send a link, and each play when you like",
  challenger: "Challenger",
  responder: "Responder",
  heading: ({ stage, opponent }: ChallengeView): string =>
    stage === "hunt" ? from(opponent) : "Challenge by link",
  advice: {
    hide: "Hide a fleet for your friend to hunt.",
    hunt: "Hide your fleet, then hunt theirs.",
    hunting: "Sink every ship in as few shots as you can. They fire back later.",
    battle: (name: string): string => `You fire first, and ${friend(name)} answers with recorded shots.`,
  },
  example: { hide: "paste the reply, or quit", hunt: "quit" },
  huntOver: { won: "Fleet sunk", resigned: "You gave up" },
  huntOverSentence: "The hunt is over.",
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
  list: {
    title: "Challenges waiting",
    count: (count: number): string => `${count} ${plural(count, "challenge", "challenges")} waiting`,
    entry({ stage, opponent, isSent }: ChallengeView): string {
      if (stage === "hide")
        return isSent ? "Your challenge: no reply yet" : "Your challenge: hide your fleet";
      if (stage === "hunt" && isSent) return `Your reply to ${friend(opponent)}: no result yet`;
      return `${stage === "hunt" ? from(opponent) : `Reply from ${friend(opponent)}`}: your turn`;
    },
    remove: "Remove",
    removeEntry: (entry: string): string => `Remove ${entry}`,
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
    needsBrowser: "A challenge by link needs the browser game.",
    noSuch: "There is no waiting challenge with that number.",
    fromTitle: 'Waiting challenges are opened from the title. Type "quit" to go there.',
    sendFirst: 'Your part is done: send the link. To leave, type "quit".',
  },
};
