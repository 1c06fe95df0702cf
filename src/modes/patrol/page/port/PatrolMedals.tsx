import type { JSX } from "preact";
import { MedalItem } from "../../../../match/hud/medals/Medal";
import type { Colour } from "../../../../platform/layout";
import type { PatrolMedal } from "../../result";
import { t } from "../../words";

/** Each medal's ribbon, and the lines on its face, drawn in a square of 24. */
const EMBLEMS: Readonly<Record<PatrolMedal, readonly [Colour, string]>> = {
  firstFlagship: ["hit", "M6 22V3M6 5h14l-4 4 4 4H6"],
  homecoming: ["sea", "M12 7v14M8 10h8M4 14a8 7 0 0016 0M12 3a2 2 0 100 4 2 2 0 000-4"],
  blindPlot: ["forest", "M12 2l10 10-10 10L2 12zM8 12h8"],
  cleanSea: ["forest", "M3 17q3-3 6 0t6 0 6 0M7 9l4 4 6-8"],
  highMultiplier: ["flame", "M6 6l12 12M18 6L6 18"],
  lastPlank: ["hit", "M3 14l16-8 2 4-16 8zM7 14h0M17 9h0"],
  travellingLight: ["sea", "M4 20L15 9M7 17C5 8 12 4 20 4c0 8-4 15-13 13"],
  topGrade: ["violet", "M5 18L3 7l6 4 3-7 3 7 6-4-2 11z"],
};

interface Props {
  readonly medals: readonly PatrolMedal[];
  readonly won: readonly PatrolMedal[];
}

export function PatrolMedals({ medals, won }: Props): JSX.Element {
  return (
    <ul class="medal-case">
      {medals.map((medal) => (
        <MedalItem
          key={medal}
          {...t.patrolMedals[medal]}
          emblem={EMBLEMS[medal]}
          isWon={won.includes(medal)}
        />
      ))}
    </ul>
  );
}
