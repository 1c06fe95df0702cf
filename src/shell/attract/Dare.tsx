import type { JSX } from "preact";
import { WEAPONS } from "../../engine";
import { BOT_FACTS } from "../../match/model";
import { Ensign, WeaponIcon } from "../../platform/controls";
import { BOT_NAMES } from "../../platform/opponents";
import { demoBilling } from "../machine/demo";
import { useShell } from "../page/context";
import { t } from "../words";

function Rival(): JSX.Element {
  const standings = useShell().view.records.standings.classic ?? {};
  // The rank above the best one beaten; a newcomer is dared to take on the best.
  const beaten = BOT_NAMES.findLastIndex((bot) => standings[bot]?.wins);
  const rival = (beaten >= 0 && BOT_NAMES[beaten + 1]) || "admiral";
  const wins = BOT_NAMES.flatMap((bot) => standings[bot]?.fewest ?? []);
  return (
    <>
      <Ensign of={rival} />
      <h1>{t.attract.rival[rival]}</h1>
      <p>
        {t.attract.average(BOT_FACTS[rival].averageShots)}{" "}
        {wins.length > 0 && t.attract.ownBest(Math.min(...wins))}
      </p>
    </>
  );
}

const Weapons = (): JSX.Element => (
  <>
    <ul>
      {WEAPONS.map((weapon, i) => (
        <li style={{ "--turn": i }}>
          <WeaponIcon weapon={weapon} />
          {t.weapon[weapon].name}
        </li>
      ))}
    </ul>
    <h1>{t.attract.arcade}</h1>
    <p>{t.attract.arcadeDetail}</p>
  </>
);

/** Dares the passer-by to play the kind of game that has just been shown. */
export const Dare = ({ battles }: { readonly battles: number }): JSX.Element =>
  battles > 0 && demoBilling(battles - 1).rules.arms === "arsenal" ? <Weapons /> : <Rival />;
