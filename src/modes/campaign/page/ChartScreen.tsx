import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isTyping } from "../../../platform/browser/focus";
import { ARROW_STEPS } from "../../../platform/browser/keys";
import { Button, classes, Star, UnsavedNote, useWindowEvent } from "../../../platform/controls";
import { openMission } from "../commands";
import { CAMPAIGN } from "../document";
import { nextToWin, starCount, starsOnOffer } from "../standing";
import { missionWords } from "../text";
import type { CampaignView } from "../view";
import { t } from "../words";
import { entryText } from "../words/entry";
import { Briefing } from "./Briefing";
import { Finale } from "./Finale";
import { SeaChart } from "./SeaChart";

type Props = Pick<CampaignView, "missions"> & NonNullable<CampaignView["chart"]>;

export function ChartScreen({ missions: campaign, before, first, isFinale: isJustWon }: Props): JSX.Element {
  const [chosen, choose] = useState(first);
  const [isFinale, setFinale] = useState(isJustWon);
  const mission = campaign[chosen - 1];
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
        <section class="briefing-card" aria-label={t.chart.briefing}>
          <hgroup aria-live="polite" aria-atomic="true">
            <p>{t.chart.mission(chosen)}</p>
            <h2>{missionWords(mission).name}</h2>
          </hgroup>
          <Briefing mission={mission} />
          <UnsavedNote what={CAMPAIGN} />
          <Button
            class={classes("set-sail primary", !mission.isOpen && "dim")}
            sends={openMission(chosen)}
            aria-describedby="briefing"
            focused={!isTyping()}
          >
            {mission.isOpen ? t.chart.setSail : t.chart.winFirst(chosen - 1)}
          </Button>
        </section>
      )}
      {isFinale && <Finale missions={campaign} onClose={() => setFinale(false)} />}
    </div>
  );
}
