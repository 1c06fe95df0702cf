import type { JSX } from "preact";
import type { MissionView } from "../../game";
import { missionVerdict, shortfallText, t } from "../../messages";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { Panel } from "../controls/Panel";
import { Unsaved } from "../controls/Unsaved";
import { Objectives } from "./Objectives";

/** The stars of the mission just played. The obvious next press is in the bar, and the other one is here. */
export function MissionResult({ mission }: { readonly mission: MissionView }): JSX.Element {
  const { layout } = useHud();
  const won = [mission.goal, ...mission.stars].map(({ state }) => state === "won");
  const verdict = missionVerdict(mission);
  const shortfalls = ([0, 1] as const).map((i) => shortfallText(mission.data.stars[i], mission.stars[i]));
  return (
    <Panel class="score-card mission-result" area={layout.scoreCard} role="region" aria-label={verdict}>
      <div>
        <h2>{verdict}</h2>
        <Objectives
          mission={mission.data}
          won={won}
          notes={won[0] ? [undefined, ...shortfalls] : []}
          isStamped
        />
        <Unsaved what="campaign" />
      </div>
      {won[0] ? (
        <Button sends={{ type: "rematch" }}>{t.chart.retry}</Button>
      ) : (
        <Button sends={{ type: "campaign" }}>{t.chart.chart}</Button>
      )}
    </Panel>
  );
}
