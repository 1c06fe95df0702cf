import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import logo from "../../../assets/logo.svg";
import { botFaced, type UnfinishedGame } from "../../game";
import { nameOf, t } from "../../messages";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { classes } from "../controls/Panel";
import { VariantPicture } from "../controls/VariantPicture";
import { useWindowEvent } from "../hooks";
import { choiceNames } from "../newGame/choiceNames";
import { sampleFleet } from "../newGame/sampleFleet";
import { Modes } from "./Modes";
import { Opponents } from "./Opponents";

export const ARROW_STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** The variant and rules of the next game. It opens the new-game screen. */
function ChosenGame(): JSX.Element {
  const { view, showDialog } = useHud();
  const names = choiceNames(view.settings).join(" · ");
  return (
    <Button class="chosen-game" aria-label={t.newGame.open(names)} onClick={() => showDialog("newGame")}>
      <VariantPicture board={view.settings} ships={sampleFleet(view.settings)} />
      <span>{names}</span> <b>{t.newGame.change}</b>
    </Button>
  );
}

/** Who plays an unfinished game, and on what unless that is classic, as the title and the question name it. */
export function describeUnfinished(game: UnfinishedGame): string {
  const opponents = botFaced(game.players) ? nameOf(game, 1) : t.title.twoPlayersInList;
  return game.category === "classic" ? opponents : t.newGame.withVariant(opponents, t.variant[game.category]);
}

export function Title(): JSX.Element {
  const { view, showDialog } = useHud();
  const node = useRef<HTMLDivElement>(null);
  useWindowEvent("keydown", ({ key, target }) => {
    const step = ARROW_STEPS[key];
    const isOurs = target === document.body || (target instanceof Node && node.current?.contains(target));
    if (!step || !isOurs) return;
    const buttons = [...(node.current?.querySelectorAll("button") ?? [])];
    const first = buttons.findIndex((button) => button.matches(".resume, .opponent"));
    const at = target instanceof HTMLButtonElement ? buttons.indexOf(target) + step : first;
    buttons.at(at % buttons.length)?.focus();
  });
  return (
    <div class="title" ref={node}>
      <h1>
        <img src={logo} alt={t.title.name} />
      </h1>
      {view.unfinished.length > 0 && (
        <div class={classes("unfinished", view.unfinished.length > 1 && "several")}>
          {view.unfinished.map((game, i) => (
            <Button
              key={game.id}
              class={classes("resume primary", i > 0 && "dim")}
              sends={{ type: "continue", game: i + 1 }}
            >
              {t.title.resume(describeUnfinished(game), game.round)}
            </Button>
          ))}
        </div>
      )}
      <div class="choose">
        <h2>{t.title.choose}</h2>
        <ChosenGame />
      </div>
      <Opponents />
      <Modes />
      <div class="buttons more">
        <Button sends={{ type: "play", opponent: "two" }}>{t.title.twoPlayers}</Button>
        <Button sends={{ type: "invite" }}>{t.title.playFriend}</Button>
        <Button onClick={() => showDialog("watch")}>{t.title.watch}</Button>
      </div>
      <div class="buttons links">
        {(["rules", "records", "help", "settings"] as const).map((name) => (
          <Button onClick={() => showDialog(name)}>{t.title[name]}</Button>
        ))}
      </div>
    </div>
  );
}
