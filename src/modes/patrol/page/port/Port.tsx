import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useHud } from "../../../../match/hud/context";
import { Button, classes } from "../../../../platform/controls";
import { type PortView, patrolIn } from "../../model";
import { t } from "../../words";
import { entryText } from "../../words/entry";
import { GradeChoice, VesselChoice } from "./Choices";
import { Frame, Horizon } from "./Frame";
import { RecordFolds } from "./RecordFolds";
import "./port.css";

/** Where a returning player chooses the next patrol. */
export function Port(): JSX.Element | undefined {
  const patrol = patrolIn(useHud().view);
  const [choice, choose] = useState<Partial<Pick<PortView, "grade" | "vessel">>>({});
  if (!patrol) return undefined;
  const { port, records } = patrol;
  const { grade, vessel } = { ...port, ...choice };
  const isOpen = grade <= port.topGrade && port.vessels.includes(vessel);
  return (
    <Frame
      class="patrol-port"
      label={t.patrolPort.title}
      header={
        <>
          <h2 style={{ "--letters": entryText.title.length }}>{entryText.title}</h2>
          <p>{entryText.blurb}</p>
          <Horizon vessel={vessel} />
        </>
      }
      buttons={
        <>
          <Button
            class={classes("primary", !isOpen && "dim")}
            disabled={!isOpen}
            sends={{ type: "newPatrol", grade, vessel }}
          >
            {t.patrolPort.sail}
          </Button>
          <Button sends={{ type: "quit" }}>{t.button.title}</Button>
        </>
      }
    >
      <Voyages port={port} />
      <div class="frame-card">
        <VesselChoice
          port={port}
          grade={grade}
          chosen={vessel}
          onChoose={(next) => choose({ ...choice, vessel: next })}
        />
        <GradeChoice port={port} chosen={grade} onChoose={(next) => choose({ ...choice, grade: next })} />
      </div>
      <RecordFolds records={records} grade={grade} />
    </Frame>
  );
}

/** The patrols that wait: the unfinished ones, and today's. */
function Voyages({ port: { daily, unfinished } }: { readonly port: PortView }): JSX.Element {
  const words = t.patrolPort;
  const { result } = daily;
  const today = unfinished.find(({ day }) => day === daily.day);
  const state = today
    ? words.reached(today.sea, today.score)
    : result
      ? words.outcome(result.isWon ? t.patrolEnding.won : t.patrolEnding.lost(result.sea), result.score)
      : words.fresh;
  const rows = [
    ...unfinished
      .filter((patrol) => patrol !== today)
      .map(({ opening, day, grade, sea, score }) => ({
        opening,
        title: `${words.unfinished} · ${day ? words.day(day) : words.gradeNumber(grade)}`,
        note: words.reached(sea, score),
        button: words.dailyButton.underWay,
      })),
    {
      opening: daily.opening,
      title: `${words.daily} · ${words.day(daily.day)}`,
      note: state,
      button: words.dailyButton[daily.state],
    },
  ];
  return (
    <ul class="frame-card port-voyages">
      {rows.map(({ opening, title, note, button }, i) => (
        <li key={i}>
          <p id={`voyage-${i}`}>
            <b>{title}</b> <span class="quiet">{note}</span>
          </p>
          <Button aria-describedby={`voyage-${i}`} sends={{ type: "open", ...opening }}>
            {button}
          </Button>
        </li>
      ))}
    </ul>
  );
}
