import type { JSX } from "preact";
import { Button } from "../../platform/controls";
import { useShell } from "../page/context";
import { describeUnfinished } from "../title/Start";
import { t } from "../words";

/** Asks before a game is abandoned. It is not modal, so that the answer can be typed. */
export function Question(): JSX.Element {
  const { asked: game, allowed } = useShell().view;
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
