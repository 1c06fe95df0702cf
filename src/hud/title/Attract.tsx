import type { JSX } from "preact";
import { presetOf } from "../../engine";
import { t } from "../../messages";
import { useHud } from "../context";
import { Panel } from "../controls/Panel";
import { HighScores } from "../dialogs/Records";

export function Attract(): JSX.Element {
  const { view, layout } = useHud();
  const category = presetOf(view.settings) ?? "classic";
  return (
    <>
      {view.match.result && (
        <div class="card hall">
          <h2>
            {category === "classic" ? t.records.highScores : t.records.highScoresIn(t.variant[category])}
          </h2>
          <HighScores category={category} />
        </div>
      )}
      <Panel class="attract" area={layout.panels.bar} data-touch={t.title.orTap}>
        {t.title.pressAnyKey}
      </Panel>
    </>
  );
}
