import type { JSX } from "preact";
import { PRICES, type Rules, WAYS, WEAPONS } from "../../engine";
import { Button, Dialog, Ensign, WeaponIcon } from "../../platform/controls";
import { BOT_NAMES } from "../../platform/opponents";
import { t } from "../words";

export function Arcade(): JSX.Element {
  return (
    <Dialog title={t.variant.arcade} class="broad arcade">
      <p>{t.titleScreen.arcade.rules}</p>
      <ul>
        {WEAPONS.map((weapon) => (
          <li>
            <WeaponIcon weapon={weapon} />
            <span>
              <b>
                {t.weapon[weapon].name} · {t.charges(PRICES[weapon])}
              </b>
              <br />
              {t.weapon[weapon].effect}
            </span>
          </li>
        ))}
      </ul>
      <h3>{t.titleScreen.arcade.against}</h3>
      <Opponents rules={WAYS.arcade} />
      <Button sends={{ type: "play", opponent: "two", rules: WAYS.arcade }}>{t.title.twoPlayers}</Button>
    </Dialog>
  );
}

/** A card for each bot, which starts a game by `rules`. */
function Opponents({ rules }: { readonly rules: Rules }): JSX.Element {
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
