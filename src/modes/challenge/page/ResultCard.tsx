import type { JSX } from "preact";
import { replayLink } from "../../../platform/codes";
import { CopyField } from "../../../platform/controls";
import { t } from "../words";
import "./challenge.css";

/** On the ending of a challenge, whose other side has yet to hear who won. */
export function ResultCard({
  opponent,
  replay,
}: {
  readonly opponent: string;
  readonly replay: string;
}): JSX.Element {
  const { title, how } = t.challenge.result;
  return (
    <section class="ending-card result-card" aria-label={title}>
      <h3>{title}</h3>
      <p>{how(opponent)}</p>
      <CopyField label={t.report.link} action={t.report.copyLink} text={replayLink(location.href, replay)} />
    </section>
  );
}
