import type { JSX } from "preact";
import { Button, UnsavedNote } from "../../../platform/controls";
import { OPEN_CHART } from "../commands";
import { CAMPAIGN } from "../document";
import type { MissionView } from "../stars";
import { missionVerdict, shortfallText } from "../text";
import { t } from "../words";
import { Objectives } from "./Objectives";

/** The stars of the mission just played. */
export function MissionResult({ mission }: { readonly mission: MissionView }): JSX.Element {
  const won = [mission.goal, ...mission.stars].map(({ state }) => state === "won");
  const verdict = missionVerdict(mission);
  const shortfalls = mission.stars.map((each) => shortfallText(each.star, each));
  return (
    <section class="ending-card mission-result" aria-label={verdict}>
      <Objectives
        mission={mission.data}
        won={won}
        notes={won[0] ? [undefined, ...shortfalls] : []}
        isStamped
      />
      <UnsavedNote what={CAMPAIGN} />
    </section>
  );
}

/** The press after a mission that is not the obvious one. */
export function OtherWayButton({ mission }: { readonly mission: MissionView }): JSX.Element {
  return mission.goal.state === "won" ? (
    <Button sends={{ type: "rematch" }}>{t.chart.retry}</Button>
  ) : (
    <Button sends={OPEN_CHART}>{t.chart.chart}</Button>
  );
}
