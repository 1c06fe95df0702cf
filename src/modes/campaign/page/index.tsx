import type { FunctionComponent, JSX } from "preact";
import { type ModePage, useHud } from "../../../match/hud/context";
import { isPlacing } from "../../../match/view";
import { Button, Dialog } from "../../../platform/controls";
import { OPEN_CHART } from "../commands";
import type { MissionView } from "../stars";
import { missionTitle } from "../text";
import { campaignIn } from "../view";
import { t } from "../words";
import { Briefing } from "./Briefing";
import { ChartScreen } from "./ChartScreen";
import { Coach } from "./Coach";
import { GoalStrip } from "./GoalStrip";
import { LastBattle } from "./LastBattle";
import { MissionResult, OtherWayButton } from "./MissionResult";
import "./chart.css";
import "./briefing.css";
import "./mission.css";
import "./lastBattle.css";
import "./ending.css";

/** The chart, or what a mission adds to a match. */
function Page(): JSX.Element | null {
  const { view } = useHud();
  const { missions = [], chart, mission } = campaignIn(view) ?? {};
  if (chart) return <ChartScreen missions={missions} {...chart} />;
  if (!mission) return null;
  return (
    <>
      {!isPlacing(view.match) && !view.match.result && <GoalStrip mission={mission} />}
      {!missions[mission.number - 1]?.won[0] && <Coach mission={mission.data} />}
      {mission.number === missions.length && !view.match.result && (
        <LastBattle key={view.gameId} mission={mission.data} />
      )}
    </>
  );
}

/** A part that is there only during a mission and on its result. */
const inMission =
  (Part: FunctionComponent<{ readonly mission: MissionView }>): FunctionComponent =>
  () => {
    const mission = campaignIn(useHud().view)?.mission;
    return mission ? <Part mission={mission} /> : null;
  };

const BackToChart = (): JSX.Element => <Button sends={OPEN_CHART}>{t.chart.backToChart}</Button>;

function BriefingDialog({ mission }: { readonly mission: MissionView }): JSX.Element | null {
  const charted = campaignIn(useHud().view)?.missions[mission.number - 1];
  return charted ? (
    <Dialog title={missionTitle(charted)}>
      <Briefing mission={{ ...charted, ...mission.data }} />
      <BackToChart />
    </Dialog>
  ) : null;
}

function BriefingButton(): JSX.Element | null {
  const { view, showDialog } = useHud();
  return view.allowed.includes("ready") ? (
    <Button onClick={() => showDialog("mode")}>{t.chart.briefing}</Button>
  ) : null;
}

/** A won mission leads to the chart, which opens on what comes next. */
function NextOrRetry(): JSX.Element {
  const mission = campaignIn(useHud().view)?.mission;
  return mission?.goal.state === "won" ? (
    <Button class="primary onward" sends={OPEN_CHART}>
      {mission.isFinale ? t.finale.open : t.chart.next}
    </Button>
  ) : (
    <Button class="primary" sends={{ type: "rematch" }}>
      {t.chart.retry}
    </Button>
  );
}

export const page: ModePage = {
  Page,
  ModeDialog: inMission(BriefingDialog),
  BarButtons: BriefingButton,
  MenuButtons: inMission(BackToChart),
  ScoreCard: inMission(MissionResult),
  SeriesCard: () => null,
  OnwardButton: NextOrRetry,
  OtherWayButton: inMission(OtherWayButton),
};
