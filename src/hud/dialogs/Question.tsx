import type { JSX } from "preact";
import { t } from "../../messages";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { describeUnfinished } from "../title/Start";

/** Asks before a game is abandoned. It is not modal, so that the answer can be typed. */
export function Question(): JSX.Element {
  const { unfinished, allowed } = useHud().view;
  const [game] = unfinished;
  return (
    <div class="question">
      <div class="card" role="alertdialog" aria-labelledby="question" aria-describedby="question-why">
        <h2 id="question">{t.abandon.title}</h2>
        <p id="question-why">{game && t.abandon.why(describeUnfinished(game), game.round)}</p>
        <div class="buttons">
          <Button class="primary" sends={{ type: "no" }} focused>
            {t.abandon.no}
          </Button>
          {allowed.includes("keepBoth") && <Button sends={{ type: "keepBoth" }}>{t.abandon.both}</Button>}
          <Button sends={{ type: "yes" }}>{t.abandon.yes}</Button>
        </div>
      </div>
    </div>
  );
}
