import type { ComponentChildren, JSX } from "preact";
import { Star, Table, UnsavedNote } from "../../../../platform/controls";
import { PATROL_RECORDS } from "../../document";
import { type PatrolRecords, scoresAt } from "../../records";
import { MEDAL_NAMES } from "../../result";
import { REFIT_NAMES, TUNING } from "../../rules";
import { t } from "../../words";
import { RefitEmblem } from "../art";
import { PatrolMedals } from "./PatrolMedals";

interface FoldProps {
  readonly title: string;
  readonly figure: string;
  readonly children: ComponentChildren;
}

function Fold({ title, figure, children }: FoldProps): JSX.Element {
  return (
    <details
      name="patrol-records"
      onToggle={({ currentTarget }) =>
        currentTarget.open && currentTarget.scrollIntoView({ block: "nearest" })
      }
    >
      <summary>
        {title} <b>{figure}</b>
      </summary>
      {children}
    </details>
  );
}

/** The chosen grade's high scores, the log of refits, and the medals. */
export function RecordFolds({
  records,
  grade,
}: {
  readonly records: PatrolRecords;
  readonly grade: number;
}): JSX.Element {
  const words = t.patrolPort;
  const scores = scoresAt(records, grade);
  const refits = REFIT_NAMES.filter((name) => name in TUNING.refits);
  const found = refits.filter((name) => records.found.includes(name));
  return (
    <div class="frame-card port-records">
      <UnsavedNote what={PATROL_RECORDS} />
      <Fold
        title={`${words.scores} · ${words.gradeNumber(grade)}`}
        figure={scores[0] ? t.number(scores[0].score) : ""}
      >
        {scores.length > 0 ? (
          <Table
            heads={words.heads}
            rows={scores.map(({ initials, vessel, sea, isWon, score }, i) => [
              i + 1,
              initials || "···",
              t.names.vessel[vessel],
              isWon ? `${sea} ✓` : sea,
              t.number(score),
            ])}
          />
        ) : (
          <p class="quiet">{words.noScores}</p>
        )}
      </Fold>
      <Fold title={words.refits} figure={`${found.length} / ${refits.length}`}>
        <ul class="port-refits">
          {found.map((name) => (
            <li key={name}>
              <RefitEmblem refit={name} />
              <p>
                <b>{t.names.refit[name].name}</b>{" "}
                <span class="quiet">{t.names.refit[name].text(TUNING.refits[name] ?? 0)}</span>
              </p>
              {records.wonWith.includes(name) && (
                <span role="img" aria-label={words.wonWith}>
                  <Star isWon />
                </span>
              )}
            </li>
          ))}
        </ul>
        <p class="quiet">{words.unfound(refits.length - found.length)}</p>
      </Fold>
      <Fold title={words.medals} figure={`${records.medals.length} / ${MEDAL_NAMES.length}`}>
        <PatrolMedals medals={MEDAL_NAMES} won={records.medals} />
      </Fold>
    </div>
  );
}
