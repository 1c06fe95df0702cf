import type { JSX } from "preact";
import { useHud } from "../context";
import { lazy, loadable, useLoaded } from "../lazy";

const CODE = loadable(() => import("./Sending"));
const Sending = lazy(CODE, (code) => code.Sending);

/** The link to send, once there is one. Its code is fetched while the game is played. */
export function Challenge(): JSX.Element | null {
  const { challenge, challengeCode, ending, gameId } = useHud().view;
  useLoaded(CODE, challenge !== undefined);
  const isDue = challenge?.stage === "hide" || ending !== undefined;
  return challengeCode && isDue ? <Sending key={gameId} code={challengeCode} /> : null;
}
