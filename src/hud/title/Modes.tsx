import type { JSX } from "preact";
import { WEAPONS } from "../../engine";
import { t } from "../../messages";
import { starCount, starsOnOffer } from "../campaign/standing";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { Star } from "../controls/Star";
import { WeaponIcon } from "../controls/WeaponIcon";

export function Modes(): JSX.Element {
  const { view, showDialog } = useHud();
  const stars = starCount(view.campaign);
  return (
    <div class="buttons modes">
      <Button sends={{ type: "campaign" }}>
        <span>
          <Star isWon />
        </span>
        <strong>{t.chart.title}</strong>{" "}
        <small>
          {stars > 0
            ? t.chart.stars(stars, starsOnOffer(view.campaign))
            : t.chart.blurb(view.campaign.length)}
        </small>
      </Button>
      <Button onClick={() => showDialog("arcade")}>
        <span>
          {WEAPONS.map((weapon) => (
            <WeaponIcon weapon={weapon} />
          ))}
        </span>
        <strong>{t.arcade.title}</strong> <small>{t.arcade.blurb}</small>
      </Button>
    </div>
  );
}
