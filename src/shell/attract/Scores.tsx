import type { JSX } from "preact";
import { categoryOf, hasHighScores, highScoresIn } from "../../match/model";
import { Ensign } from "../../platform/controls";
import { useShell } from "../page/context";
import { t } from "../words";

const PLACES = 5;

/** The best scores of the chosen game. The first empty place is offered to the passer-by. */
export function Scores(): JSX.Element {
  const { settings, records } = useShell().view;
  const category = hasHighScores(categoryOf(settings)) ? categoryOf(settings) : "classic";
  const scores = highScoresIn(records.highScores, category);
  return (
    <>
      <h1>{category === "classic" ? t.records.highScores : t.records.highScoresIn(t.variant[category])}</h1>
      <ol>
        {Array.from({ length: PLACES }, (_, i) => {
          const entry = scores[i];
          return (
            <li class={entry ? "taken" : i === scores.length ? "offered" : "vacant"} style={{ "--turn": i }}>
              <span>{t.number(i + 1)}</span>
              <b>{entry?.initials || (i === scores.length ? t.attract.vacant : "···")}</b>
              {entry && (
                <>
                  <small>
                    <Ensign of={entry.bot} />
                    {t.bot[entry.bot]}
                  </small>
                  <span>{t.number(entry.score)}</span>
                </>
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}
