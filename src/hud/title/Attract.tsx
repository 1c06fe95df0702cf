import type { JSX } from "preact";
import { t } from "../../messages";
import { useHud } from "../context";
import { Panel } from "../controls/Panel";
import { HighScores } from "../dialogs/Records";

export function Attract(): JSX.Element {
  const { view, layout } = useHud();
  return (
    <>
      {view.match.result && (
        <div class="card hall">
          <h2>{t.records.highScores}</h2>
          <HighScores />
        </div>
      )}
      <Panel class="attract" area={layout.panels.bar} data-touch={t.title.orTap}>
        {t.title.pressAnyKey}
      </Panel>
    </>
  );
}
