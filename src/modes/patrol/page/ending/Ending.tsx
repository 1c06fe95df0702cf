import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useHud } from "../../../../match/hud/context";
import { CountUp } from "../../../../match/hud/ending/CountUp";
import { Initials } from "../../../../match/hud/ending/Initials";
import { linkTo } from "../../../../platform/codes";
import { Button, classes, Share, UnsavedNote, useNewScreen } from "../../../../platform/controls";
import { PATROL_RECORDS } from "../../document";
import { type PatrolEnding, patrolIn, TO_PORT } from "../../model";
import { type PatrolRecords, scoresAt } from "../../records";
import type { Result } from "../../result";
import { t } from "../../words";
import { Frame, focusSail, Horizon } from "../port/Frame";
import { Build, Earned, Triumph } from "./Cards";
import { raceResult } from "./rival";
import { Seas } from "./Seas";
import "./ending.css";

function subtitle({ day, vessel, grade }: Result): string {
  const words = t.patrolPort;
  return (day ? [words.daily, words.day(day)] : [t.names.vessel[vessel], words.difficulty(grade)]).join(
    " · ",
  );
}

function standing({ result, place }: PatrolEnding, records: PatrolRecords): string | undefined {
  if (!result.counts) return undefined;
  if (place === 1) return t.patrolEnding.bestYet;
  const [best] = scoresAt(records, result.grade);
  return best && t.patrolEnding.best(best.score);
}

export function Ending(): JSX.Element | undefined {
  const { view } = useHud();
  const { ending, records } = patrolIn(view) ?? {};
  const [isSigned] = useState(Boolean(ending?.initials));
  useNewScreen(undefined, true);
  if (!ending || !records) return undefined;
  const { result, place, initials, lesson, share } = ending;
  const words = t.patrolEnding;
  const title = result.isWon ? words.won : words.lost(result.seas.length);
  return (
    <Frame
      class={classes("patrol-ending", !result.isWon && "lost")}
      label={words.title}
      header={
        <>
          <h2 style={{ "--letters": title.length }}>{title}</h2>
          <p>{subtitle(result)}</p>
          <Horizon vessel={result.vessel} />
          <strong class="final-score">
            <CountUp to={result.score} />
          </strong>
          <p>
            {standing(ending, records)} {raceResult(result)}
          </p>
        </>
      }
      buttons={
        <>
          <Button class="primary" sends={{ type: "rematch" }}>
            {words.again}
          </Button>
          <Button sends={TO_PORT}>{t.patrolPort.title}</Button>
          <Share text={share.lines.join("\n")} link={linkTo(location.href, share.fragment)} />
        </>
      }
    >
      {place && (
        <div class="frame-card">
          <Initials
            highScore={{ place, initials, isSigned }}
            isUnsaved={PATROL_RECORDS.name in view.unsaved}
            onSigned={focusSail}
          />
        </div>
      )}
      <UnsavedNote what={PATROL_RECORDS} />
      <Earned earned={result.earned} />
      <div class="frame-card">
        <Seas result={result} />
        <Build refits={result.refits} />
      </div>
      {lesson && (
        <div class="frame-card final-lesson">
          <h3>{words.lesson}</h3>
          <p>{lesson}</p>
        </div>
      )}
      <Triumph result={result} />
      {!result.counts && <p class="frame-card quiet">{words.uncounted[result.kind]}</p>}
    </Frame>
  );
}
