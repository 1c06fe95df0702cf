import type { JSX } from "preact";
import { useHud } from "../../../match/hud/context";
import { Button, Panel, Star } from "../../../platform/controls";
import type { MissionView } from "../stars";
import { goalProgressText, goalText, starProgressText, starText } from "../text";
import { t } from "../words";

/** The goal and the stars as they stand. Pressing it opens the briefing. */
export function GoalStrip({ mission }: { readonly mission: MissionView }): JSX.Element {
  const { view, layout, showDialog } = useHud();
  const { data, goal, stars } = mission;
  const items = [
    { text: goalText(data), progress: goalProgressText(mission, view.match.round), state: goal.state },
    ...stars.map((each) => ({
      text: starText(each.star),
      progress: starProgressText(each.star, each),
      state: each.state,
    })),
  ];
  // The two stars share a line.
  const letters = items
    .slice(1)
    .flatMap(({ text, progress }) => [text, progress])
    .join("").length;
  return (
    <Panel class="goal-strip" area={layout.panels.goal}>
      <ul aria-label={t.chart.objectives} style={{ "--letters": Math.max(1, letters) }}>
        {items.map(({ text, progress, state }) => (
          <li class={state}>
            <Star isWon={state === "won"} stamp={0} />
            <span>{text}</span> <b>{progress}</b>
          </li>
        ))}
      </ul>
      <Button
        class="unframed"
        aria-label={t.chart.briefing}
        title={t.chart.briefing}
        onClick={() => showDialog("mode")}
      />
    </Panel>
  );
}
