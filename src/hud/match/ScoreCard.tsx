import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { botFaced, INITIALS, type MatchView, type Score, scoreOf } from "../../game";
import { nameOf, t } from "../../messages";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { Panel } from "../controls/Panel";
import { useNewScreen } from "../hooks";

export function scoreIn({ players, rules, waters, result }: MatchView): Score | undefined {
  const bot = botFaced(players);
  return bot && scoreOf(bot, rules, waters[1].shots, waters[0].shots, result);
}

const initialsIn = (text: string): string =>
  [...text.toUpperCase()]
    .filter((letter) => INITIALS.test(letter))
    .slice(0, 3)
    .join("");

/** The score at the end of a game against a bot, and the initials for a high score. */
export function ScoreCard(): JSX.Element | null {
  const { app, view, layout } = useHud();
  const { match, highScore, unsaved } = view;
  const [isClosed, setClosed] = useState(false);
  useNewScreen(isClosed, true);
  const score = scoreIn(match);
  if (!score || isClosed) return null;
  const figures = [
    [t.score.hits, t.number(score.hits)],
    [t.score.speed, t.number(score.speed)],
    [t.score.survivors, t.number(score.survivors)],
    [nameOf(match, 1), `×${score.rank}`],
    [t.score.total, t.number(score.total)],
  ];
  const remark = highScore ? t.score.highScore(highScore.place) : match.hinted && t.score.hinted;
  return (
    <Panel class="score-card" area={layout.scoreCard} role="region" aria-label={t.score.total}>
      <dl>
        {figures.map(([name, value], i) => (
          <div style={{ "--place": i + 1 }}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="buttons">
        {unsaved.records ? (
          <span class="trouble">{t.score.unsaved(unsaved.records)}</span>
        ) : (
          <span>{remark}</span>
        )}
        {highScore && (
          <input
            type="text"
            class="line"
            maxLength={3}
            placeholder="···"
            aria-label={t.score.initials}
            autocapitalize="characters"
            value={highScore.initials}
            onInput={({ currentTarget }) =>
              app.send({ type: "initials", initials: initialsIn(currentTarget.value) })
            }
            onKeyDown={({ key }) => key === "Enter" && setClosed(true)}
          />
        )}
        <Button onClick={() => setClosed(true)}>{t.button.done}</Button>
      </div>
    </Panel>
  );
}
