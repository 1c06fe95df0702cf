import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { CLASSIC, RULE_NAMES, type Rule } from "../../engine";
import { HouseRuleChoices } from "../../match/hud/rules/HouseRuleChoices";
import { LazyEditor } from "../../match/hud/rules/LazyEditor";
import { Presets } from "../../match/hud/rules/Presets";
import { choiceNames } from "../../match/text";
import { Button, Choice, Dialog, UnsavedNote } from "../../platform/controls";
import { BOT_NAMES, OPPONENTS } from "../../platform/opponents";
import { SETTINGS } from "../../platform/settings/document";
import { useShell } from "../page/context";
import { t } from "../words";

const USUAL_RULES: readonly Rule[] = ["miss", "turn", "arms", "spacing"];
const RARE_RULES = RULE_NAMES.filter((rule) => !USUAL_RULES.includes(rule));

export function NewGame(): JSX.Element {
  const { app, view, showDialog, chosenBot, chooseBot } = useShell();
  const [opponent, setOpponent] = useState<string>(chosenBot);
  const [isEditing, setEditing] = useState(false);
  // Once one of them is in force they stay unfolded, so that they don't close under the pointer.
  const hasRareRule = useRef(false);
  hasRareRule.current ||= RARE_RULES.some((rule) => view.settings[rule] !== CLASSIC[rule]);
  const entries = view.entries.filter(({ place }) => place === "opponents");
  const names: Readonly<Record<string, string>> = {
    ...t.bot,
    two: t.title.twoPlayers,
    ...Object.fromEntries(entries.map(({ opening, title }) => [opening.route, title])),
    watch: t.title.watch,
  };

  function choose(choice: string): void {
    setOpponent(choice);
    chooseBot(BOT_NAMES.find((bot) => bot === choice) ?? chosenBot);
  }

  function start(): void {
    showDialog(opponent === "watch" ? "watch" : undefined);
    const usual = OPPONENTS.find((each) => each === opponent);
    if (usual) app.send({ type: "play", opponent: usual });
    else if (opponent !== "watch") app.send({ type: "open", route: opponent });
  }

  if (isEditing) return <LazyEditor onClose={() => setEditing(false)} />;
  return (
    <Dialog title={t.newGame.title} class="new-game">
      <UnsavedNote what={SETTINGS} />
      <Presets onEdit={() => setEditing(true)} />
      <div class="opponent-choice">
        <Choice
          legend={t.newGame.opponent}
          values={Object.keys(names)}
          chosen={opponent}
          nameOf={(each) => names[each] ?? each}
          onChoose={choose}
        />
      </div>
      <div class="house-rules">
        <HouseRuleChoices rules={USUAL_RULES} />
      </div>
      <details class="rare-rules" open={hasRareRule.current}>
        <summary>{t.titleScreen.rareRules}</summary>
        <div class="house-rules">
          <HouseRuleChoices rules={RARE_RULES} />
        </div>
      </details>
      <div class="card-foot">
        <p>{[...choiceNames(view.settings), names[opponent]].join(" · ")}</p>
        <Button class="primary" onClick={start}>
          {t.newGame.start}
        </Button>
      </div>
    </Dialog>
  );
}
