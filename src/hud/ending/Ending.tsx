import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { EndingView, View } from "../../game";
import { replayLink } from "../../input";
import { friendText, missionVerdict, resultDetail, resultWords, shareText, t } from "../../messages";
import { isTyping } from "../browser/focus";
import { isUsingKeys } from "../browser/pressGuard";
import { MissionResult, OtherWayButton } from "../campaign/MissionResult";
import { OnwardButton } from "../campaign/OnwardButton";
import { ResultCard } from "../challenge/ResultCard";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { Share } from "../controls/Share";
import { useNewScreen } from "../hooks";
import { scoreIn } from "../match/score";
import { MedalsCard } from "./MedalsCard";
import { ScoreCard } from "./ScoreCard";
import { SeriesCard } from "./SeriesCard";
import { TallyCard } from "./TallyCard";
import "./ending.css";
import "./cards.css";

interface Props {
  readonly ending: EndingView;
}

function headline({ match, mission }: View, { outcome }: EndingView): string {
  if (mission) return missionVerdict(mission);
  return match.mode === "two" && match.result ? resultWords(match, match.result) : t.ending.outcome[outcome];
}

function Buttons({ ending: { outcome, replay } }: Props): JSX.Element {
  const { match, mission, allowed } = useHud().view;
  return (
    <div class="ending-buttons">
      <div class="again">
        <OnwardButton />
        {mission ? (
          <OtherWayButton mission={mission} />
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
  const { view } = useHud();
  const { match, mission, friend, challenge } = view;
  const node = useRef<HTMLElement>(null);
  const focusOnward = (): void => node.current?.querySelector<HTMLElement>(".again button")?.focus();
  useNewScreen(undefined, true);
  useLayoutEffect(() => {
    const isSigning = node.current?.contains(document.activeElement);
    if (!isSigning && !(isTyping() && isUsingKeys())) focusOnward();
  }, []);
  const [title, score] = [headline(view, ending), scoreIn(match)];
  return (
    <section ref={node} class={`ending ${ending.outcome}`} aria-label={t.ending.seeResult}>
      <header>
        <h2 style={{ "--letters": title.length }}>{title}</h2>
        <p>
          {match.result && resultDetail(match, match.result)} {ending.isFewest && t.ending.fewest}
        </p>
        {friend && <p>{friendText(friend, match)}</p>}
      </header>
      <div class="ending-cards">
        {mission && <MissionResult mission={mission} />}
        {!mission &&
          (score ? <ScoreCard score={score} ending={ending} onSigned={focusOnward} /> : <TallyCard />)}
        <MedalsCard ending={ending} />
        {!mission && !challenge && <SeriesCard />}
        {challenge && ending.replay && <ResultCard opponent={challenge.opponent} replay={ending.replay} />}
      </div>
      <Buttons ending={ending} />
    </section>
  );
}
