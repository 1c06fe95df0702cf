import type { JSX } from "preact";
import { RULE_NAMES, WAY_NAMES, WAYS, type Way, wayOf } from "../../engine";
import { Button, classes } from "../../platform/controls";
import { useShell } from "../page/context";
import { t } from "../words";

/** Chooses what Play starts. Any other board or rule is under More. */
export function Ways(): JSX.Element {
  const { app, view, showDialog } = useShell();
  const chosen = wayOf(view.settings);
  function choose(way: Way): void {
    const settings = Object.fromEntries(RULE_NAMES.map((rule) => [rule, WAYS[way][rule]]));
    app.send({ type: "set", preset: "classic", settings });
  }
  return (
    <>
      <fieldset class="ways" aria-label={t.titleScreen.ways}>
        {WAY_NAMES.map((way) => (
          <Button
            class={classes(way === chosen && "chosen")}
            aria-pressed={way === chosen}
            onClick={() => choose(way)}
          >
            {t.variant[way]}
          </Button>
        ))}
        <Button class={classes(!chosen && "chosen")} onClick={() => showDialog("newGame")}>
          {t.titleScreen.more}
        </Button>
      </fieldset>
      {chosen && (
        <p class="way-note" aria-live="polite">
          {t.titleScreen.about[chosen]}
          {chosen === "arcade" && (
            <Button onClick={() => showDialog("arcade")}>{t.titleScreen.arcade.weapons}</Button>
          )}
        </p>
      )}
    </>
  );
}
