import type { JSX } from "preact";
import { Star } from "../../../platform/controls";
import type { CampaignMission } from "../missions";
import { goalText, starText } from "../text";
import { t } from "../words";

interface Props {
  readonly mission: CampaignMission;
  readonly won: readonly boolean[];
  readonly isStamped?: boolean;
  /** A few words to stand beside each line. */
  readonly notes?: readonly (string | undefined)[];
}

/** A mission's goal and its two further stars. */
export function Objectives({ mission, won, isStamped, notes }: Props): JSX.Element {
  return (
    <ul class="objectives">
      {[goalText(mission), ...mission.stars.map(starText)].map((text, i) => (
        <li key={text}>
          <Star isWon={won[i] ?? false} stamp={isStamped ? i : undefined} />
          <span class="unseen">{won[i] ? t.chart.starWon : t.chart.starNotWon}</span>
          <span>
            {text} {notes?.[i] && <small>{notes[i]}</small>}
          </span>
        </li>
      ))}
    </ul>
  );
}
