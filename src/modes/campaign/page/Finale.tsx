import type { JSX } from "preact";
import warship from "../../../../assets/warship.svg";
import { Button, classes, Dialog, Ensign, Star } from "../../../platform/controls";
import { type Colour, PALETTE } from "../../../platform/layout";
import { OPEN_PATROL } from "../commands";
import { type ChartedMission, starCount, starsOnOffer } from "../standing";
import { t } from "../words";

const FIREWORKS: readonly (readonly [x: number, y: number, colour: Colour])[] = [
  [-215, -150, "sonar"],
  [170, -165, "pink"],
  [-110, -175, "glare"],
  [245, -105, "seaGrid"],
  [-265, -85, "wreck"],
];
const FLEET: readonly (readonly [x: number, width: number])[] = [
  [-290, 130],
  [165, 120],
  [-140, 290],
];

/** The fleet comes home at sunrise, under fireworks. */
function Homecoming(): JSX.Element {
  return (
    <svg class="finale-scene" viewBox="-300 -220 600 240" aria-hidden="true">
      <circle class="rays" r={210} pathLength={180} />
      <circle class="sun" r={105} />
      {FIREWORKS.map(([x, y, colour], i) => (
        <g class="firework" style={{ "--turn": i }} stroke={PALETTE[colour]}>
          {[12, 24, 36].map((radius) => (
            <circle cx={x} cy={y} r={radius} pathLength={14} />
          ))}
        </g>
      ))}
      <rect class="water" x={-900} width={1800} height={300} />
      {FLEET.map(([x, width], i) => (
        <image
          href={warship}
          x={x}
          y={4 - width / 3}
          width={width}
          height={width / 3}
          style={{ "--turn": i }}
        />
      ))}
    </svg>
  );
}

interface Props {
  readonly missions: readonly ChartedMission[];
  readonly leadsToPatrol: boolean;
  readonly onClose: () => void;
}

export function Finale({ missions: campaign, leadsToPatrol, onClose }: Props): JSX.Element {
  return (
    <Dialog title={t.finale.title} class="finale" onCancel={onClose} cancelLabel={t.button.close}>
      <Homecoming />
      <p>{t.finale.story}</p>
      <div class="struck-ensigns">
        {campaign.map(({ enemy, won }, i) => (
          <div style={{ "--turn": i }}>
            <Ensign of={enemy.ensign} />
            {won.map((isWon) => (
              <Star isWon={isWon} />
            ))}
          </div>
        ))}
      </div>
      <p>{t.finale.tally(starCount(campaign), starsOnOffer(campaign))}</p>
      {leadsToPatrol && <p>{t.finale.patrolCall}</p>}
      <div class="buttons">
        {leadsToPatrol && (
          <Button class="primary" sends={OPEN_PATROL}>
            {t.finale.patrol}
          </Button>
        )}
        <Button class={classes(!leadsToPatrol && "primary")} onClick={onClose}>
          {t.chart.backToChart}
        </Button>
      </div>
    </Dialog>
  );
}
