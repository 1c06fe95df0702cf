import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { adviserIn } from "../../game";
import { t } from "../../messages";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { HouseRuleChoices } from "../dialogs/HouseRules";
import { choiceNames } from "../newGame/choiceNames";
import { LazyEditor } from "../newGame/LazyEditor";
import { nextRules } from "../newGame/nextRules";
import { Presets } from "../newGame/Presets";

/** The new-game dialog, with only the rules that bear on where a fleet can be. */
export function NewHunt(): JSX.Element {
  const { view, showDialog } = useHud();
  const [isEditing, setEditing] = useState(false);
  const rules = nextRules(view);
  if (isEditing) return <LazyEditor onClose={() => setEditing(false)} />;
  return (
    <Dialog title={t.newGame.title} class="new-game">
      <Presets onEdit={() => setEditing(true)} />
      <div class="house-rules">
        <HouseRuleChoices rules={["spacing", "reveal"]} />
      </div>
      <div class="card-foot">
        <p>{adviserIn(view)?.hunt.chart.length ? t.adviser.undoable : choiceNames(rules)[0]}</p>
        <Button class="primary" onClick={() => showDialog(undefined)} sends={{ type: "newHunt", rules }}>
          {t.newGame.start}
        </Button>
      </div>
    </Dialog>
  );
}
