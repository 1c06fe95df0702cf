import type { JSX } from "preact";
import { CLASSIC, isSameRules, wayOf } from "../../engine";
import { botFaced } from "../../match/model";
import { choiceNames, nameOf } from "../../match/text";
import { Button, classes, Ensign } from "../../platform/controls";
import { BOT_NAMES } from "../../platform/opponents";
import { useShell } from "../page/context";
import type { UnfinishedGame } from "../view";
import { t } from "../words";
import { LatestWaiting } from "./Waiting";
import { Ways } from "./Ways";

/** Who plays an unfinished game, and on what unless that is classic, as the title and the question name it. */
export function describeUnfinished(game: UnfinishedGame): string {
  const opponents = botFaced(game.players) ? nameOf(game, 1) : t.title.twoPlayersInList;
  return game.category === "classic" ? opponents : t.newGame.withVariant(opponents, t.variant[game.category]);
}

/** The bots' ensigns, and the chosen game in words, which opens the new-game screen. */
function Chooser(): JSX.Element {
  const { view, showDialog, chosenBot, chooseBot } = useShell();
  const chosen = t.titleScreen.chosen(choiceNames(view.settings).join(" · "), t.bot[chosenBot]);
  return (
    <div class="chooser">
      <fieldset aria-label={t.title.choose}>
        {BOT_NAMES.map((bot) => (
          <Button
            class="bot-choice"
            aria-label={t.bot[bot]}
            aria-pressed={bot === chosenBot}
            title={t.title.blurb[bot]}
            onClick={() => chooseBot(bot)}
          >
            <Ensign of={bot} />
          </Button>
        ))}
      </fieldset>
      <Button class="chosen-game" aria-label={t.newGame.open(chosen)} onClick={() => showDialog("newGame")}>
        <span>
          {chosen} <small>{t.title.blurb[chosenBot]}</small>
        </span>
      </Button>
    </div>
  );
}

/** Offers a newcomer the game that their language's speakers grew up with. Taking it makes it the chosen game. */
function HomeVariant(): JSX.Element | null {
  const { app, view, chosenBot } = useShell();
  const preset = t.homeVariant;
  const hasPlayed = view.unfinished.length > 0 || view.records.recent.length > 0;
  if (!preset || hasPlayed || !isSameRules(view.settings, CLASSIC)) return null;
  const play = (): void => {
    app.send({ type: "set", settings: {}, preset });
    app.send({ type: "play", opponent: chosenBot });
  };
  return <Button onClick={play}>{t.language.playVariant(t.variant[preset])}</Button>;
}

/** The one amber button: the latest unfinished game if there is one, or else Play. */
export function Start(): JSX.Element {
  const { view, chosenBot } = useShell();
  const { unfinished, settings } = view;
  const play = { type: "play", opponent: chosenBot } as const;
  return (
    <div class="start">
      <div class="start-buttons">
        {unfinished.map((game, i) => (
          <Button
            key={game.id}
            class={classes("resume primary", i > 0 && "dim")}
            sends={{ type: "continue", game: i + 1 }}
          >
            {t.title.resume(describeUnfinished(game), game.round)}
          </Button>
        ))}
        <Button class={classes("primary", unfinished.length > 0 && "dim")} sends={play}>
          {t.button.play}
        </Button>
        {!wayOf(settings) && <Button sends={{ ...play, rules: CLASSIC }}>{t.titleScreen.playClassic}</Button>}
        <HomeVariant />
        <LatestWaiting />
      </div>
      <Ways />
      <Chooser />
    </div>
  );
}
