import type { ChallengeStage } from "../../stage";

export const friend = (name: string): string => name || "your friend";
export const from = (name: string): string => (name ? `Challenge from ${name}` : "A friend's challenge");
const verbs = { challenge: "challenge, a challenge, new challenge" };

export const entry = {
  title: "Challenge by link",
  blurb: "Send a link, and each play when you like",
  waiting({ stage, opponent, isSent }: ChallengeStage): string {
    if (stage === "hide") return isSent ? "Your challenge: no reply yet" : "Your challenge: hide your fleet";
    if (stage === "hunt" && isSent) return `Your reply to ${friend(opponent)}: no result yet`;
    return `${stage === "hunt" ? from(opponent) : `Reply from ${friend(opponent)}`}: your turn`;
  },
  challenges: "challenges",
  vocabulary: { verbs, opponents: verbs, objects: { challenge: "a, friend, by, link" } },
  stored: "Your challenge",
  command: ["challenge, challenge 2", "Play by link, or resume one; paste a link to open it"] satisfies [
    string,
    string,
  ],
};
