import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isTyping } from "../../../platform/browser/focus";
import { isUsingKeys } from "../../../platform/browser/pressGuard";
import { replayLink } from "../../../platform/codes";
import { Button, Share, useNewScreen, widthInLetters } from "../../../platform/controls";
import { useArrowFocus } from "../../../platform/controls/arrowFocus";
import { resultDetail, resultWords, shareText } from "../../text";
import { type EndingView, scoreIn, type View } from "../../view";
import { t } from "../../words";
import { OnwardButton } from "../Actions";
import { useHud } from "../context";
import { MedalsCard } from "./MedalsCard";
import { ScoreCard, TallyCard } from "./ScoreCard";
import { SeriesCard } from "./SeriesCard";
import "./ending.css";
import "./cards.css";

interface Props {
  readonly ending: EndingView;
}

function headline({ match, mode }: View, { outcome }: EndingView): string {
  if (mode?.verdict) return mode.verdict;
  return match.seating === "two" && match.result
    ? resultWords(match, match.result)
    : t.ending.outcome[outcome];
}

function Buttons({ ending: { outcome, replay } }: Props): JSX.Element {
  const { view, page } = useHud();
  const { match, allowed } = view;
  return (
    <div class="ending-buttons">
      <div class="again">
        <OnwardButton />
        {page.OtherWayButton ? (
          <page.OtherWayButton />
        ) : (
          allowed.includes("sameFleet") && <Button sends={{ type: "sameFleet" }}>{t.ending.sameFleet}</Button>
        )}
      </div>
      <div class="leave">
        <Button sends={{ type: "quit" }}>{t.button.title}</Button>
        <Button sends={{ type: "seeBoards" }}>{t.ending.seeBoards}</Button>
      </div>
      <div class="look">
        <Button sends={{ type: "debrief" }}>{t.button.debrief}</Button>
        {replay && !match.practice && (
          <Share
            text={shareText(match, outcome, scoreIn(match)?.total)}
            link={replayLink(location.href, replay)}
          />
        )}
      </div>
    </div>
  );
}

/** Victory, defeat or a draw, over the sea that the canvas draws for it. */
export function Ending({ ending }: Props): JSX.Element {
  const { view, page } = useHud();
  const { match, mode } = view;
  const node = useRef<HTMLElement>(null);
  const focusOnward = (): void => node.current?.querySelector<HTMLElement>(".again button")?.focus();
  useNewScreen(undefined, true);
  useArrowFocus(".ending");
  useLayoutEffect(() => {
    const isSigning = node.current?.contains(document.activeElement);
    if (!isSigning && !(isTyping() && isUsingKeys())) focusOnward();
  }, []);
  const [title, score] = [headline(view, ending), scoreIn(match)];
  return (
    <section ref={node} class={`ending ${ending.outcome}`} aria-label={t.ending.seeResult}>
      <header>
        <h2 style={{ "--letters": widthInLetters(title) }}>{title}</h2>
        <p>
          {match.result && resultDetail(match, match.result)} {ending.isFewest && t.ending.fewest}
        </p>
        {mode?.news && <p>{mode.news}</p>}
      </header>
      <div class="ending-cards">
        {page.ScoreCard ? (
          <page.ScoreCard />
        ) : score ? (
          <ScoreCard score={score} ending={ending} onSigned={focusOnward} />
        ) : (
          <TallyCard />
        )}
        <MedalsCard ending={ending} />
        {page.SeriesCard ? <page.SeriesCard /> : <SeriesCard />}
      </div>
      <Buttons ending={ending} />
    </section>
  );
}
