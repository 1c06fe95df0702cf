import type { JSX } from "preact";
import { useHud } from "../../../match/hud/context";
import { isPlacing } from "../../../match/view";
import { Ensign, Panel } from "../../../platform/controls";
import { gridRect } from "../../../platform/layout";
import type { CampaignMission } from "../missions";
import { t } from "../words";

/** A red storm over the last mission, and the Admiral's challenge until the first shot. Neither takes any input. */
export function LastBattle({ mission }: { readonly mission: CampaignMission }): JSX.Element {
  const { view, layout } = useHud();
  const grid = layout.boards[1]?.grid;
  const isOpening = !isPlacing(view.match) && view.match.history.length === 0;
  return (
    <>
      <div class="last-storm" />
      {isOpening && grid && (
        <Panel class="last-challenge" area={gridRect(grid)}>
          <div>
            <Ensign of={mission.enemy.ensign} />
            <b>{t.finale.lastBattle}</b>
            <p>{t.finale.challenge}</p>
          </div>
        </Panel>
      )}
    </>
  );
}
