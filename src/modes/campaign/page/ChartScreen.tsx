import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isTyping } from "../../../platform/browser/focus";
import { ARROW_STEPS } from "../../../platform/browser/keys";
import { Button, classes, Star, UnsavedNote, useWindowEvent } from "../../../platform/controls";
import { openMission } from "../commands";
import { CAMPAIGN } from "../document";
import { asPlayed } from "../mission";
import { nextToWin, starCount, starsOnOffer } from "../standing";
import { missionWords } from "../text";
import type { CampaignView } from "../view";
import { t } from "../words";
import { entryText } from "../words/entry";
import { Briefing } from "./Briefing";
import { Finale } from "./Finale";
import { SeaChart } from "./SeaChart";

type Props = Pick<CampaignView, "missions"> & NonNullable<CampaignView["chart"]>;

export function ChartScreen({
  missions: campaign,
  before,
  first,
  isFinale: isJustWon,
  leadsToPatrol,
}: Props): JSX.Element {
  const [chosen, choose] = useState(first);
  const [isFinale, setFinale] = useState(isJustWon);
  const mission = campaign[chosen - 1];
  const underWay = mission?.underWay;
  const isLast = chosen === campaign.length;
  const [stars, most] = [starCount(campaign), starsOnOffer(campaign)];

  useWindowEvent("keydown", (event) => {
    const step = ARROW_STEPS[event.key];
    if (!step || isTyping() || isFinale || document.querySelector(".question") || event.altKey) return;
    event.preventDefault();
    if (campaign[chosen - 1 + step]) choose(chosen + step);
  });

  return (
    <div class="campaign">
      <div class="campaign-head">
        <Button sends={{ type: "quit" }}>{t.button.title}</Button>
        <h1>{entryText.title}</h1>
        {!nextToWin(campaign) && <Button onClick={() => setFinale(true)}>{t.finale.open}</Button>}
        <p role="img" aria-label={entryText.stars(stars, most)}>
          <Star isWon />
          {stars}/{most}
        </p>
      </div>
      <SeaChart missions={campaign} chosen={chosen} onChoose={choose} before={before} />
      {mission && (
        <section class={classes("briefing-card", isLast && "last-mission")} aria-label={t.chart.briefing}>
          <hgroup aria-live="polite" aria-atomic="true">
            <p>{isLast ? t.finale.lastBattle : t.chart.mission(chosen)}</p>
            <h2>{missionWords(mission).name}</h2>
          </hgroup>
          <Briefing mission={{ ...mission, ...asPlayed(mission, underWay?.rules ?? mission.rules) }} />
          <UnsavedNote what={CAMPAIGN} />
          {underWay && (
            <p class="restart">
              {t.chart.underWay(underWay.round)}
              <Button sends={openMission(chosen)}>{t.chart.startAgain}</Button>
            </p>
          )}
          <Button
            class={classes("set-sail primary", !mission.isOpen && !underWay && "dim")}
            sends={underWay?.resume ?? openMission(chosen)}
            aria-describedby="briefing"
            focused={!isTyping()}
          >
            {underWay ? t.chart.resume : mission.isOpen ? t.chart.setSail : t.chart.winFirst(chosen - 1)}
          </Button>
        </section>
      )}
      {isFinale && (
        <Finale missions={campaign} leadsToPatrol={leadsToPatrol} onClose={() => setFinale(false)} />
      )}
    </div>
  );
}
