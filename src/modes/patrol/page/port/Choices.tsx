import type { ComponentChildren, JSX } from "preact";
import { classes } from "../../../../platform/controls";
import type { PortView } from "../../model";
import { VESSEL_MEDALS } from "../../records";
import { GRADES, mostHull, TUNING, VESSELS, type Vessel } from "../../rules";
import { t } from "../../words";
import { VesselPicture } from "../art";

interface Props<T> {
  readonly port: PortView;
  readonly chosen: T;
  readonly onChoose: (value: T) => void;
}

interface RowProps<T> extends Omit<Props<T>, "port"> {
  readonly legend: string;
  readonly values: readonly T[];
  readonly isOpen: (value: T) => boolean;
  readonly face: (value: T) => ComponentChildren;
  /** What the chosen one means, and what opens it. */
  readonly meaning: string;
  readonly feat: string;
}

/** A locked choice can be chosen too, to read what opens it. */
function Row<T>({ legend, values, chosen, onChoose, isOpen, face, meaning, feat }: RowProps<T>): JSX.Element {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="choice">
        {values.map((value) => (
          <label key={value} class={classes(value === chosen && "chosen", !isOpen(value) && "locked")}>
            {face(value)}
            {!isOpen(value) && (
              <svg class="port-lock" viewBox="0 0 12 14" role="img" aria-label={t.patrolPort.locked}>
                <path d="M1 6h2V4a3 3 0 016 0v2h2v8H1zM4.5 6h3V4a1.5 1.5 0 00-3 0z" />
              </svg>
            )}
            <input type="radio" name={legend} checked={value === chosen} onChange={() => onChoose(value)} />
          </label>
        ))}
      </div>
      <p class="meaning" aria-live="polite">
        {meaning} {!isOpen(chosen) && <span class="trouble">{t.patrolPort.toOpen(feat)}</span>}
      </p>
    </fieldset>
  );
}

export function VesselChoice({
  port,
  grade,
  ...rest
}: Props<Vessel> & { readonly grade: number }): JSX.Element {
  const { refit } = TUNING.vessels[rest.chosen];
  const medal = VESSEL_MEDALS[rest.chosen];
  const hull = mostHull({
    tuning: TUNING,
    seed: 0,
    grade,
    vessel: rest.chosen,
    refits: refit ? [refit] : [],
    hullWon: 0,
  });
  return (
    <Row
      {...rest}
      legend={t.patrolPort.ship}
      values={VESSELS}
      isOpen={(vessel) => port.vessels.includes(vessel)}
      face={(vessel) => (
        <>
          <VesselPicture vessel={vessel} />
          <small>{t.names.vessel[vessel]}</small>
        </>
      )}
      meaning={`${t.patrolPort.hull(hull)} ${refit ? `${t.names.refit[refit].name}: ${t.names.refit[refit].text(TUNING.refits[refit] ?? 0)}` : t.patrolPort.noRefit}`}
      feat={medal ? t.patrolMedals[medal].feat : ""}
    />
  );
}

export function GradeChoice({ port, ...rest }: Props<number>): JSX.Element {
  const hardships = TUNING.hardships
    .slice(0, rest.chosen - 1)
    .map(([name, amount]) => t.names.hardship[name](amount));
  return (
    <Row
      {...rest}
      legend={t.patrolPort.grade}
      values={Array.from({ length: GRADES }, (_, i) => i + 1)}
      isOpen={(grade) => grade <= port.topGrade}
      face={(grade) => grade}
      meaning={hardships.join(" ") || t.patrolPort.noHardship}
      feat={t.patrolPort.winGrade(rest.chosen - 1)}
    />
  );
}
