import type { JSX } from "preact";
import { WEAPONS } from "../../engine";
import { BOT_FACTS } from "../../match/model";
import { Ensign, WeaponIcon } from "../../platform/controls";
import { BOT_NAMES } from "../../platform/opponents";
import { demoWay } from "../machine/demo";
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

/** The squares that lie two steps from the middle one. */
const DIAMOND = [
  [2, 0],
  [1, 1],
  [3, 1],
  [0, 2],
  [4, 2],
  [1, 3],
  [3, 3],
  [2, 4],
] as const;

const Echoes = (): JSX.Element => (
  <>
    <svg class="dare-diamond" viewBox="0 0 50 50" aria-hidden="true">
      {DIAMOND.map(([column, row]) => (
        <rect x={column * 10 + 1} y={row * 10 + 1} width="8" height="8" rx="1" />
      ))}
      <text x="25" y="30">
        2
      </text>
    </svg>
    <h1>{t.attract.echo}</h1>
    <p>{t.attract.echoDetail}</p>
  </>
);

const DARES = { classic: Rival, echo: Echoes, arcade: Weapons };

/** Dares the passer-by to play the kind of game that has just been shown. */
export function Dare({ battles }: { readonly battles: number }): JSX.Element {
  const Shown = DARES[demoWay(Math.max(0, battles - 1))];
  return <Shown />;
}
