import type { JSX } from "preact";
import { CLASSIC, type Rules, WEAPONS } from "../../engine";
import { t } from "../../messages";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { WeaponIcon } from "../controls/WeaponIcon";
import { Opponents } from "../title/Opponents";

const ARCADE: Rules = { ...CLASSIC, arms: "arsenal", turn: "again" };

export function Arcade(): JSX.Element {
  return (
    <Dialog title={t.arcade.title} class="broad arcade">
      <p>{t.arcade.rules}</p>
      <ul>
        {WEAPONS.map((weapon) => (
          <li>
            <WeaponIcon weapon={weapon} />
            <span>
              <b>{t.weapon[weapon].name}</b> {t.weapon[weapon].effect}
            </span>
          </li>
        ))}
      </ul>
      <h3>{t.arcade.against}</h3>
      <Opponents rules={ARCADE} />
      <Button sends={{ type: "play", opponent: "two", rules: ARCADE }}>{t.title.twoPlayers}</Button>
    </Dialog>
  );
}
