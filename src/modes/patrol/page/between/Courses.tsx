import type { JSX } from "preact";
import { LENGTHS } from "../../../../engine";
import { Button, classes, VariantPicture } from "../../../../platform/controls";
import type { RunView } from "../../model";
import type { Course, Tuning } from "../../rules";
import { t } from "../../words";
import { FlagshipFace, TraitEmblem } from "../art";

interface FaceProps {
  readonly course: Course;
  readonly number: number;
  readonly tuning: Tuning;
}

function CourseFace({ course, number, tuning }: FaceProps): JSX.Element {
  const { variant, isHard, flagship, traits, par, prize } = course;
  return (
    <span class="course-face">
      <span class="course-chart">
        <VariantPicture board={variant} />
        {flagship !== undefined && <FlagshipFace flagship={flagship} />}
      </span>
      <span class="course-facts">
        <b>
          {number} · {isHard ? t.between.harder : t.between.easier}
        </b>{" "}
        {flagship !== undefined && <strong>{t.names.flagships[flagship]?.name} </strong>}
        <span>
          {variant.columns}×{variant.rows} · {t.between.par(par)}
        </span>{" "}
        <span class="course-fleet" role="img" aria-label={t.between.fleet(variant.fleet)}>
          {variant.fleet.map((ship, i) => (
            <i key={i} style={{ "--length": LENGTHS[ship] }}>
              {LENGTHS[ship]}
            </i>
          ))}
        </span>
      </span>
      <span class="course-traits">
        {traits.length === 0 && t.between.noTraits}
        {traits.map((trait) => (
          <span key={trait}>
            <TraitEmblem trait={trait} />
            <span>
              <strong>{t.names.trait[trait].name}.</strong>{" "}
              {t.names.trait[trait].text(tuning.traits[trait] ?? 0)}
            </span>
          </span>
        ))}
      </span>{" "}
      {prize && <span class="earned">{t.between.prize(t.names.prize[prize.kind](prize.amount))}</span>}
    </span>
  );
}

/** The two ways on. They can be read before the refit is chosen, since they bear on that choice. */
export function Courses({ run: { courses, stage, sea, tuning } }: { readonly run: RunView }): JSX.Element {
  const isOpen = stage === "course";
  const next = sea.course.sea + 1;
  return (
    <section class={classes("between-courses", isOpen && "current")}>
      <div class="between-ask">
        <h2 tabIndex={-1}>{isOpen ? t.between.choose : t.between.ahead}</h2>
        <p>{t.between.sea(next, t.names.seas[next - 1] ?? "")}</p>
      </div>
      <div class="between-cards">
        {courses.map((course, i) => (
          <Button
            key={i}
            class={classes("between-card", course.isHard && "harder")}
            disabled={!isOpen}
            sends={{ type: "sail", course: i + 1 }}
          >
            <CourseFace course={course} number={i + 1} tuning={tuning} />
          </Button>
        ))}
      </div>
    </section>
  );
}
