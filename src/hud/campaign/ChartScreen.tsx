import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ChartedMission, MissionView } from "../../game";
import { missionWords, t } from "../../messages";
import { ARROW_STEPS } from "../browser/arrows";
import { isTyping } from "../browser/focus";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { classes } from "../controls/Panel";
import { Star } from "../controls/Star";
import { Unsaved } from "../controls/Unsaved";
import { useWindowEvent } from "../hooks";
import { Briefing } from "./Briefing";
import { Finale } from "./Finale";
import { SeaChart } from "./SeaChart";
import { nextToWin, starCount, starsOnOffer } from "./standing";

interface Props {
  readonly before: readonly ChartedMission[];
  /** The mission that the player has just come from. */
  readonly played: MissionView | undefined;
}

export function ChartScreen({ before, played }: Props): JSX.Element {
  const { campaign, asked } = useHud().view;
  const [chosen, choose] = useState(
    played?.next ?? played?.number ?? nextToWin(campaign)?.number ?? campaign.length,
  );
  const [isFinale, setFinale] = useState(played?.isFinale ?? false);
  const mission = campaign[chosen - 1];
  const [stars, most] = [starCount(campaign), starsOnOffer(campaign)];

  useWindowEvent("keydown", (event) => {
    const step = ARROW_STEPS[event.key];
    if (!step || isTyping() || isFinale || asked || event.altKey) return;
    event.preventDefault();
    if (campaign[chosen - 1 + step]) choose(chosen + step);
  });

  return (
    <div class="campaign">
      <div class="campaign-head">
        <Button sends={{ type: "quit" }}>{t.button.title}</Button>
        <h1>{t.chart.title}</h1>
        {!nextToWin(campaign) && <Button onClick={() => setFinale(true)}>{t.finale.open}</Button>}
        <p role="img" aria-label={t.chart.stars(stars, most)}>
          <Star isWon />
          {stars}/{most}
        </p>
      </div>
      <SeaChart chosen={chosen} onChoose={choose} before={before} />
      {mission && (
        <section class="briefing-card" aria-label={t.chart.briefing}>
          <hgroup aria-live="polite" aria-atomic="true">
            <p>{t.chart.mission(chosen)}</p>
            <h2>{missionWords(mission).name}</h2>
          </hgroup>
          <Briefing mission={mission} />
          <Unsaved what="campaign" />
          <Button
            class={classes("set-sail primary", !mission.isOpen && "dim")}
            sends={{ type: "mission", number: chosen }}
            aria-describedby="briefing"
            focused={!isTyping()}
          >
            {mission.isOpen ? t.chart.setSail : t.chart.winFirst(chosen - 1)}
          </Button>
        </section>
      )}
      {isFinale && <Finale onClose={() => setFinale(false)} />}
    </div>
  );
}
