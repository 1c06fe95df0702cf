import type { JSX } from "preact";
import { isHit, other, SEATS, type Seat, shipsAfloat } from "../../../engine";
import { Table, UpdateButton } from "../../../platform/controls";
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
        <Initials highScore={highScore} isUnsaved={unsaved.records !== undefined} onSigned={onSigned} />
      ) : (
        <p>{whyNoHighScore(view, ending)}</p>
      )}
      {unsaved.records && (
        <p class="trouble">
          {unsaved.records === "newer" ? t.notice.outOfDate : words.unsaved(unsaved.records)}{" "}
          {unsaved.records === "newer" && <UpdateButton />}
        </p>
      )}
    </section>
  );
}

/** For a game with no score: both sides' shooting. */
export function TallyCard(): JSX.Element {
  const { match } = useHud().view;
  const { waters } = match;
  const words = t.ending.tally;
  const row = (name: string, count: (seat: Seat) => number): readonly (string | number)[] => [
    name,
    ...SEATS.map(count),
  ];
  return (
    <section class="ending-card" aria-label={words.title}>
      <Table
        heads={[words.title, ...SEATS.map((seat) => nameOf(match, seat))]}
        rows={[
          row(words.shots, (seat) => waters[other(seat)].shots.length),
          row(words.hits, (seat) => waters[other(seat)].shots.filter(isHit).length),
          row(words.afloat, (seat) => shipsAfloat(waters[seat].shots, waters[seat].rules).length),
        ]}
      />
      <p>{t.ending.score.unranked[match.practice ? "practice" : "noBot"]}</p>
    </section>
  );
}
