import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Square, shipsAfloat, sunkShips } from "../../engine";
import { type AdviserView, advisedWaters, adviserIn, isHuntOver } from "../../game";
import { t } from "../../messages";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { Panel } from "../controls/Panel";
import { useNewScreen } from "../hooks";
import { CellGrid } from "../match/CellGrid";
import { choiceNames } from "../newGame/choiceNames";
import { Call } from "./Call";
import "./adviser.css";

export { NewHunt as NewGame } from "./NewHunt";
export { readLine, sheet } from "./typing";

function Heading({ hunt, canUndo }: AdviserView): JSX.Element {
  const { layout, showDialog } = useHud();
  const { rules, chart } = hunt;
  // Whose turn it is, and who wins, are for the people at the table.
  const [variant = ""] = choiceNames(rules);
  return (
    <Panel class="adviser-head" area={layout.panels.status}>
      <div>
        <h1>{t.adviser.title}</h1>
        <p>{isHuntOver(hunt) ? variant : t.adviser.progress(variant, chart.length + 1)}</p>
      </div>
      <Button aria-disabled={!canUndo} sends={{ type: "undo" }}>
        {t.button.undo}
      </Button>
      <Button onClick={() => showDialog("newGame")}>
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
  const { hunt, called } = adviser;
  const [visited, setVisited] = useState<Square>("A1");
  const waters = useMemo(() => advisedWaters(adviser), [hunt]);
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
        {t.match.roster(shipsAfloat(hunt.chart, hunt.rules), sunkShips(hunt.chart))}
      </p>
    </>
  );
}

export function Page(): JSX.Element | null {
  const adviser = adviserIn(useHud().view);
  // The second half of a double click must not answer for the next square.
  useNewScreen(`${adviser?.hunt.chart.length} ${adviser?.naming?.kind}`);
  if (!adviser) return null;
  return (
    <>
      <Heading {...adviser} />
      <Chart {...adviser} />
      <Call {...adviser} />
    </>
  );
}
