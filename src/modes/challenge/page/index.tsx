import type { JSX } from "preact";
import { type ModePage, useHud } from "../../../match/hud/context";
import { SeriesCard } from "../../../match/hud/ending/SeriesCard";
import { challengeIn } from "../view";
import { ResultCard } from "./ResultCard";
import { Sending } from "./Sending";

/** The link to send, once there is one. */
function Page(): JSX.Element | null {
  const { view } = useHud();
  const { stage, code } = challengeIn(view) ?? {};
  const isDue = stage?.stage === "hide" || view.ending !== undefined;
  return stage && code && isDue ? <Sending key={view.gameId} code={code} opponent={stage.opponent} /> : null;
}

/** The challenger has yet to send the result. The player who answered has had it. */
function SendResult(): JSX.Element {
  const { view } = useHud();
  const [stage, replay] = [challengeIn(view)?.stage, view.ending?.replay];
  return stage && replay ? <ResultCard opponent={stage.opponent} replay={replay} /> : <SeriesCard />;
}

export const page: ModePage = { Page, SeriesCard: SendResult };
