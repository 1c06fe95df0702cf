import { replayLink } from "../../../platform/codes";
import { CopyField } from "../../../platform/controls";
import { t } from "../words";
import "./challenge.css";
import type { JSX } from "preact";
import { type ModePage, useHud } from "../../../match/hud/context";
import { SeriesCard } from "../../../match/hud/ending/SeriesCard";
import { challengeIn } from "../view";
import { Sending } from "./Sending";

/** The link to send, once there is one. */
function Page(): JSX.Element | null {
  const { view } = useHud();
  const { stage, code } = challengeIn(view) ?? {};
  const isDue = stage?.stage === "hide" || view.ending !== undefined;
  return stage && code && isDue ? <Sending key={view.gameId} code={code} opponent={stage.opponent} /> : null;
}

/** The challenger has yet to send the result. The player who answered has had it. */
function ResultCard(): JSX.Element {
  const { view } = useHud();
  const [stage, replay] = [challengeIn(view)?.stage, view.ending?.replay];
  if (!stage || !replay) return <SeriesCard />;
  const { title, how } = t.challenge.result;
  return (
    <section class="ending-card result-card" aria-label={title}>
      <h3>{title}</h3>
      <p>{how(stage.opponent)}</p>
      <CopyField label={t.report.link} action={t.report.copyLink} text={replayLink(location.href, replay)} />
    </section>
  );
}

export const page: ModePage = { Page, SeriesCard: ResultCard };
