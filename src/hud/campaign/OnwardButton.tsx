import type { JSX } from "preact";
import { t } from "../../messages";
import { useHud } from "../context";
import { Button } from "../controls/Button";

/** The obvious press after a game. A won mission leads to the chart, which opens on what comes next. */
export function OnwardButton(): JSX.Element {
  const { mission, match } = useHud().view;
  return mission?.goal.state === "won" ? (
    <Button class="primary onward" sends={{ type: "campaign" }}>
      {mission.isFinale ? t.finale.open : t.chart.next}
    </Button>
  ) : (
    <Button class="primary" sends={{ type: "rematch" }}>
      {match.rules.mission ? t.chart.retry : t.button.rematch}
    </Button>
  );
}
