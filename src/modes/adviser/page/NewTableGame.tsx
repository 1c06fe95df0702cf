import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useHud } from "../../../match/hud/context";
import { HouseRuleChoices } from "../../../match/hud/rules/HouseRuleChoices";
import { LazyEditor } from "../../../match/hud/rules/LazyEditor";
import { Presets } from "../../../match/hud/rules/Presets";
import { choiceNames } from "../../../match/text";
import { nextRules } from "../../../match/view";
import { Button, Dialog } from "../../../platform/controls";
import { adviserIn } from "../view";
import { t } from "../words";

/** The new-game dialog, with only the rules that bear on where a fleet can be. */
export function NewTableGame(): JSX.Element {
  const { view, showDialog } = useHud();
  const [isEditing, setEditing] = useState(false);
  const rules = nextRules(view);
  if (isEditing) return <LazyEditor onClose={() => setEditing(false)} />;
  return (
    <Dialog title={t.newGame.title} class="new-game">
      <Presets onEdit={() => setEditing(true)} />
      <div class="house-rules">
        <HouseRuleChoices rules={["miss", "spacing", "reveal"]} />
      </div>
      <div class="card-foot">
        <p>{adviserIn(view)?.game.chart.length ? t.adviser.undoable : choiceNames(rules)[0]}</p>
        <Button class="primary" onClick={() => showDialog(undefined)} sends={{ type: "newTableGame", rules }}>
          {t.newGame.start}
        </Button>
      </div>
    </Dialog>
  );
}
