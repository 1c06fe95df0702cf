import "./chart.css";
import "./briefing.css";
import "./mission.css";
import "./ending.css";
import type { JSX } from "preact";
import { isPlacing, type MissionView } from "../../game";
import { missionTitle, t } from "../../messages";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Briefing } from "./Briefing";
import { Coach } from "./Coach";
import { GoalStrip } from "./GoalStrip";

export { ChartScreen } from "./ChartScreen";

interface Props {
  readonly mission: MissionView;
  readonly isBriefing: boolean;
}

/** What a mission adds to a match. */
export function MissionScreen({ mission, isBriefing }: Props): JSX.Element {
  const { view, showDialog } = useHud();
  const charted = view.campaign[mission.number - 1];
  return (
    <>
      {!isPlacing(view.match) && !view.match.result && <GoalStrip mission={mission} />}
      {mission.number === 1 && !charted?.won[0] && <Coach />}
      {isBriefing && charted && (
        <Dialog title={missionTitle(charted)}>
          <Briefing mission={charted} />
          <Button sends={{ type: "campaign" }} onClick={() => showDialog(undefined)}>
            {t.chart.backToChart}
          </Button>
        </Dialog>
      )}
    </>
  );
}
