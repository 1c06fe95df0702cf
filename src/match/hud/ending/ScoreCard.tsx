import type { JSX } from "preact";
import { categoryOf, highScoresIn } from "../../model";
import type { Score } from "../../records/score";
import { nameOf } from "../../text";
import type { EndingView, View } from "../../view";
import { t } from "../../words";
import { useHud } from "../context";
import { CountUp } from "./CountUp";
import { Initials } from "./Initials";

interface Props {
  readonly score: Score;
  readonly ending: EndingView;
  readonly onSigned: () => void;
}

function whyNoHighScore({ records, match }: View, { unranked }: EndingView): string | undefined {
  if (unranked) return t.ending.score.unranked[unranked];
  const lowest = highScoresIn(records.highScores, categoryOf(match.rules)).at(-1);
  return lowest && t.ending.score.toBeat(lowest.score);
}

/** The score against a bot, and either its place among the high scores or why it has none. */
export function ScoreCard({ score, ending, onSigned }: Props): JSX.Element {
  const { view } = useHud();
  const { match, highScore, unsaved } = view;
  const words = t.ending.score;
  return (
    <section class="ending-card" aria-label={words.title}>
      <dl>
        {(["hits", "speed", "survivors"] as const).map((part) => (
          <div key={part}>
            <dt>{words[part]}</dt>
            <dd>{t.number(score[part])}</dd>
          </div>
        ))}
        <div class="total">
          <dt>{words.rank(score.rank, nameOf(match, 1))}</dt>
          <dd>
            <CountUp to={score.total} />
          </dd>
        </div>
      </dl>
      {highScore ? (
        <Initials highScore={highScore} onSigned={onSigned} />
      ) : (
        <p>{whyNoHighScore(view, ending)}</p>
      )}
      {unsaved.records && (
        <p class="trouble">
          {unsaved.records === "newer" ? t.notice.outOfDate : words.unsaved(unsaved.records)}
        </p>
      )}
    </section>
  );
}
