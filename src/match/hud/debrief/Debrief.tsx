import type { JSX } from "preact";
import { SEATS } from "../../../engine";
import { Button, Panel } from "../../../platform/controls";
import { conclusion, oddsNote, summaryRows } from "../../debrief/text";
import { nameOf } from "../../text";
import type { DebriefView } from "../../view";
import { t } from "../../words";
import { useHud } from "../context";
import { Overview } from "./Overview";
import { Race } from "./Race";
import { ReplayControls } from "./ReplayControls";
import { ReplayLink } from "./ReplayLink";
import "./debrief.css";
import "./lessonPicture.css";

interface Props {
  readonly debrief: DebriefView;
}

function Summary({ debrief }: Props): JSX.Element {
  const { match } = useHud().view;
  const [left, right] = [summaryRows(match, debrief, 0), summaryRows(match, debrief, 1)];
  return (
    <div class="summary">
      <p class="conclusion">{conclusion(match, debrief)}</p>
      <table>
        <tbody>
          <tr>
            <td />
            {SEATS.map((seat) => (
              <th scope="col" class={`seat-${seat}`}>
                {nameOf(match, seat)}
              </th>
            ))}
          </tr>
          {left.map(([name, text], i) => (
            <tr>
              <th scope="row">{name}</th>
              <td>{text}</td>
              <td>{right[i]?.[1]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The report under the two boards: the replay's controls, the race, and the summary. */
function EveryShot({ debrief }: Props): JSX.Element {
  const { view, layout } = useHud();
  const { replay, report } = layout.panels;
  return (
    <>
      {replay && (
        <Panel class="aside" area={replay}>
          <ReplayControls debrief={debrief} />
        </Panel>
      )}
      <Panel class="report" area={report} role="region" aria-label={t.report.title} tabIndex={0}>
        <div class="replay">
          {!replay && <ReplayControls debrief={debrief} />}
          <Race {...debrief} />
          <p class="note">
            {SEATS.map((seat) => (
              <b class={`seat-${seat}`}>― {nameOf(view.match, seat)} </b>
            ))}
            {t.report.key}
          </p>
        </div>
        <Summary debrief={debrief} />
        <div class="buttons share">
          <p class="note">
            {oddsNote(debrief)} {debrief.hinted && t.report.hinted}
          </p>
          <Button sends={{ type: "debrief" }}>{t.lessons.moments}</Button>
          <ReplayLink replay={debrief.replay} />
        </div>
      </Panel>
    </>
  );
}

export function Debrief({ debrief }: Props): JSX.Element {
  return debrief.isOverview ? <Overview debrief={debrief} /> : <EveryShot debrief={debrief} />;
}
