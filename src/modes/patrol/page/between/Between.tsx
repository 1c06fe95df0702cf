import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useHud } from "../../../../match/hud/context";
import { focus, isTyping } from "../../../../platform/browser/focus";
import { Button, classes, useNewScreen, useWindowEvent } from "../../../../platform/controls";
import { patrolIn, type RunView } from "../../model";
import { SLOTS } from "../../rules";
import { t } from "../../words";
import { RefitEmblem } from "../art";
import { Courses } from "./Courses";
import { Drop, Held, Offer } from "./Refits";
import { Standing, Summary } from "./Summary";
import "./between.css";
import "./cards.css";

/** What lies over the choice at hand: the refit of the offer that needs a slot, or what a small screen has no room for. */
type Aside = number | "held" | "courses";

const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function focusCard(step: number): void {
  const cards = [...document.querySelectorAll<HTMLElement>(".between-card:enabled")];
  const at = cards.findIndex((card) => card.matches(":focus"));
  cards.at(at < 0 ? Math.min(0, step) : (at + step) % cards.length)?.focus();
}

interface ChoicesProps {
  readonly run: RunView;
  readonly opened: Aside | undefined;
  readonly open: (aside: Aside | undefined) => void;
}

function Choices({ run, opened, open }: ChoicesProps): JSX.Element {
  const { app, layout } = useHud();
  const { stage, refits } = run;
  const isWide = layout.form === "wide";
  const aside = isWide && typeof opened === "string" ? undefined : opened;
  const isDropping = typeof aside === "number" && stage === "refit";
  const toggle = (what: Aside): void => open(aside === what ? undefined : what);
  const choose = (choice: number): void =>
    refits.length < SLOTS ? app.send({ type: "takeRefit", choice }) : open(choice);

  useNewScreen(isDropping);
  // The focus goes to the question and not to an answer, so that one Enter too many chooses nothing.
  useLayoutEffect(() => {
    if (!isTyping()) focus(".between .current h2");
  }, [isDropping]);
  useWindowEvent("keydown", (event) => {
    if (document.querySelector("dialog[open], .question")) return;
    if (event.key === "Escape" && aside !== undefined) {
      event.preventDefault();
      open(undefined);
    }
    const step = ARROWS[event.key];
    if (!step || isTyping() || event.altKey || event.metaKey) return;
    event.preventDefault();
    focusCard(step);
  });

  return (
    <>
      <div class={classes("between-choices", isDropping && "dropping")}>
        {isDropping && <Drop run={run} choice={aside} onBack={() => open(undefined)} />}
        {!aside && (isWide || stage === "refit") && <Offer run={run} onChoose={choose} />}
        {(isWide || aside === "courses" || (!aside && stage === "course")) && <Courses run={run} />}
        {aside === "held" && <Held run={run} />}
      </div>
      {isWide ? (
        <Held run={run} />
      ) : (
        <div class="between-toggles">
          <Button aria-label={t.between.held} aria-pressed={aside === "held"} onClick={() => toggle("held")}>
            {Array.from({ length: SLOTS }, (_, i) => (
              <RefitEmblem key={i} refit={refits[i]} />
            ))}
          </Button>
          {stage === "refit" && (
            <Button aria-pressed={aside === "courses"} onClick={() => toggle("courses")}>
              {t.between.courses}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

/** The screen between two seas: how the last went, then a refit, then a course. */
export function Between(): JSX.Element | undefined {
  const run = patrolIn(useHud().view)?.run;
  const [opened, open] = useState<Aside>();
  useLayoutEffect(() => open(undefined), [run?.stage]);
  return (
    run && (
      <div class={classes("between", (opened !== undefined || run.stage === "course") && "past-offer")}>
        <Standing run={run} />
        <Summary run={run} />
        <Choices key={run.stage} run={run} opened={opened} open={open} />
      </div>
    )
  );
}
