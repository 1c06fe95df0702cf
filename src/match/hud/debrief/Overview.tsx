import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isTyping } from "../../../platform/browser/focus";
import { Button, classes, Panel } from "../../../platform/controls";
import type { Lesson } from "../../debrief/lessons";
import { conclusion, lessonWords } from "../../debrief/text";
import { nameOf } from "../../text";
import type { DebriefView } from "../../view";
import { t } from "../../words";
import { useHud } from "../context";
import { LessonPicture } from "./LessonPicture";
import { Race } from "./Race";
import { ReplayLink } from "./ReplayLink";

interface Props {
  readonly debrief: DebriefView;
}

function LessonCard({ debrief, lesson }: Props & { readonly lesson: Lesson }): JSX.Element {
  const { match, allowed } = useHud().view;
  const { tone, heading, title, sentence } = lessonWords(match, debrief, lesson);
  const { step, by } = lesson.verdict;
  const canTry = allowed.includes("tryFrom") && match.players[by].kind === "person";
  return (
    <article class={`lesson tone-${tone}`}>
      <h2>{heading}</h2>
      <LessonPicture {...lesson} />
      <p>
        <b>{title}</b> {sentence}
      </p>
      {canTry ? (
        <Button class={classes(lesson === debrief.lessons[0] && "primary")} sends={{ type: "tryFrom", step }}>
          {t.lessons.tryFromHere}
        </Button>
      ) : (
        <Button sends={{ type: "seek", step }}>{t.lessons.showShot}</Button>
      )}
    </article>
  );
}

function Headline({ debrief }: Props): JSX.Element {
  const { view, layout } = useHud();
  const { match } = view;
  const { summaries, verdicts, isDone } = debrief;
  const [first, second] = summaries;
  const heading = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (!isTyping()) heading.current?.focus();
  }, []);
  return (
    <div class="overview-head">
      <p class="conclusion" ref={heading} tabIndex={-1} aria-live={isDone ? "polite" : "off"}>
        {conclusion(match, debrief)}
      </p>
      <p class="note">
        {!isDone && (
          <progress
            aria-label={t.lessons.progress}
            max={verdicts.length}
            value={verdicts.filter(Boolean).length}
          />
        )}
        {isDone &&
          first.shots > 0 &&
          second.shots > 0 &&
          t.lessons.aims(nameOf(match, 0), Math.min(1, first.aim), nameOf(match, 1), Math.min(1, second.aim))}
      </p>
      {layout.form !== "short" && second.shots > 0 && <p class="note">{t.lessons.numbering}</p>}
    </div>
  );
}

/** The page that a debrief opens on. A phone shows one of its moments at a time. */
export function Overview({ debrief }: Props): JSX.Element {
  const { app, view, layout } = useHud();
  const { lessons, history, step, isDone } = debrief;
  const [chosen, choose] = useState(0);
  const isWide = layout.form === "wide";
  return (
    <Panel class="moments" area={layout.overview} role="region" aria-label={t.lessons.title}>
      <Headline debrief={debrief} />
      {!isWide && lessons.length > 1 && (
        <div class="buttons lesson-tabs">
          {lessons.map((lesson, i) => (
            <Button
              class={`tone-${lessonWords(view.match, debrief, lesson).tone}`}
              aria-pressed={i === chosen}
              onClick={() => choose(i)}
            >
              {t.lessons.tab(lesson.verdict.number)}
            </Button>
          ))}
        </div>
      )}
      <div class="lessons">
        {lessons.map(
          (lesson, i) => (isWide || i === chosen) && <LessonCard key={i} debrief={debrief} lesson={lesson} />,
        )}
        {isDone && lessons.length === 0 && <p class="note">{t.lessons.none}</p>}
      </div>
      <div class="overview-foot">
        <div class="timeline">
          {isWide && <Race {...debrief} />}
          {/* It turns the page only when let go, so that a drag is not cut short. */}
          <input
            type="range"
            min={0}
            max={history.length}
            defaultValue={step}
            aria-label={t.report.slider}
            onChange={({ currentTarget }) => app.send({ type: "seek", step: currentTarget.valueAsNumber })}
          />
        </div>
        {isWide && (
          <p class="racers">
            <b class="seat-0">― {nameOf(view.match, 0)}</b> <b class="seat-1">― {nameOf(view.match, 1)}</b>
            <span>┈ {t.report.expected}</span> <span>● {t.report.sinking}</span>
          </p>
        )}
        <div class="buttons">
          <Button sends={{ type: "seek", step }}>{t.lessons.everyShot}</Button>
          <ReplayLink replay={debrief.replay} />
        </div>
      </div>
    </Panel>
  );
}
