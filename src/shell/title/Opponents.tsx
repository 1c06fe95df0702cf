import type { JSX } from "preact";
import type { Rules } from "../../engine";
import { Button, Ensign } from "../../platform/controls";
import { BOT_NAMES } from "../../platform/opponents";
import { t } from "../words";

/** A card for each bot, which starts a game by `rules`. */
export function Opponents({ rules }: { readonly rules: Rules }): JSX.Element {
  return (
    <div class="opponents">
      {BOT_NAMES.map((bot) => (
        <Button class="opponent" sends={{ type: "play", opponent: bot, rules }}>
          <Ensign of={bot} />
          <strong>{t.bot[bot]}</strong> <small>{t.title.blurb[bot]}</small>
        </Button>
      ))}
    </div>
  );
}
