import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Square, shipsAfloat, sunkShips } from "../../../engine";
import { CellGrid } from "../../../match/hud/CellGrid";
import { type ModePage, useHud } from "../../../match/hud/context";
import { choiceNames } from "../../../match/text";
import { Button, Panel, useNewScreen } from "../../../platform/controls";
import type { AdviserView } from "../model";
import { isTableGameOver } from "../tableGame";
import { advisedWaters, adviserIn } from "../view";
import { t } from "../words";
import { entryText } from "../words/entry";
import { Call } from "./Call";
import { adviserLayout } from "./layout";
import { NewTableGame } from "./NewTableGame";
import { drawAdviser } from "./scene";
import { sounds } from "./sounds";
import { readLine, sheet } from "./typing";
import "./adviser.css";

function Heading({ game, canUndo }: AdviserView): JSX.Element {
  const { layout, showDialog } = useHud();
  const { rules, chart } = game;
  // Whose turn it is, and who wins, are for the people at the table.
  const [variant = ""] = choiceNames(rules);
  return (
    <Panel class="adviser-head" area={layout.panels.status}>
      <div>
        <h1>{entryText.title}</h1>
        <p>{isTableGameOver(game) ? variant : t.adviser.progress(variant, chart.length + 1)}</p>
      </div>
      <Button aria-disabled={!canUndo} sends={{ type: "undo" }}>
        {t.button.undo}
      </Button>
      <Button onClick={() => showDialog("mode")}>
        {chart.length > 0 ? t.adviser.newGame : t.adviser.variant}
      </Button>
      <Button class="leave" aria-label={t.adviser.leave} sends={{ type: "quit" }}>
        ×
      </Button>
    </Panel>
  );
}

function Chart(adviser: AdviserView): JSX.Element {
  const { app } = useHud();
  const { game, called } = adviser;
  const [visited, setVisited] = useState<Square>("A1");
  const waters = useMemo(() => advisedWaters(adviser), [game]);
  useLayoutEffect(() => called && setVisited(called), [called]);
  return (
    <>
      <CellGrid
        seat={1}
        label={t.board.enemy}
        waters={waters}
        isInPlay
        current={visited}
        chosen={called ? [called] : []}
        visit={setVisited}
        act={(square) => app.send({ type: "call", square })}
      />
      <p id="roster-1" class="unseen">
        {t.match.roster(shipsAfloat(game.chart, game.rules), sunkShips(game.chart))}
      </p>
    </>
  );
}

function Page(): JSX.Element | null {
  const adviser = adviserIn(useHud().view);
  // The second half of a double click must not answer for the next square.
  useNewScreen(`${adviser?.game.chart.length} ${adviser?.question?.kind}`);
  if (!adviser) return null;
  return (
    <>
      <Heading {...adviser} />
      <Chart {...adviser} />
      <Call {...adviser} />
    </>
  );
}

export const page: ModePage = {
  Page,
  ModeDialog: NewTableGame,
  layout: adviserLayout,
  draw: drawAdviser,
  readLine,
  sheet,
  sounds,
};
