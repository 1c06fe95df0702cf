import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BOT_NAMES } from "../../game";
import { t } from "../../messages";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { Choice } from "../controls/Choice";
import { Dialog } from "../controls/Dialog";
import { Unsaved } from "../controls/Unsaved";
import { HouseRuleChoices } from "../dialogs/HouseRules";
import { choiceNames } from "./choiceNames";
import { LazyEditor } from "./LazyEditor";
import { Presets } from "./Presets";

const OPPONENT_CHOICES = [...BOT_NAMES, "two", "friend", "watch"] as const;
type OpponentChoice = (typeof OPPONENT_CHOICES)[number];

export function NewGame(): JSX.Element {
  const { app, view, showDialog, chosenBot, chooseBot } = useHud();
  const [opponent, setOpponent] = useState<OpponentChoice>(chosenBot);
  const [isEditing, setEditing] = useState(false);
  const names = { ...t.bot, two: t.title.twoPlayers, friend: t.title.playFriend, watch: t.title.watch };

  function choose(choice: OpponentChoice): void {
    setOpponent(choice);
    chooseBot(BOT_NAMES.find((bot) => bot === choice) ?? chosenBot);
  }

  function start(): void {
    showDialog(opponent === "watch" ? "watch" : undefined);
    if (opponent === "friend") app.send({ type: "invite" });
    else if (opponent !== "watch") app.send({ type: "play", opponent });
  }

  if (isEditing) return <LazyEditor onClose={() => setEditing(false)} />;
  return (
    <Dialog title={t.newGame.title} class="new-game">
      <Unsaved what="settings" />
      <Presets onEdit={() => setEditing(true)} />
      <div class="opponent-choice">
        <Choice
          legend={t.newGame.opponent}
          values={OPPONENT_CHOICES}
          chosen={opponent}
          nameOf={(each) => names[each]}
          onChoose={choose}
        />
      </div>
      <div class="house-rules">
        <HouseRuleChoices />
      </div>
      <div class="card-foot">
        <p>{[...choiceNames(view.settings), names[opponent]].join(" · ")}</p>
        <Button class="primary" onClick={start}>
          {t.newGame.start}
        </Button>
      </div>
    </Dialog>
  );
}
