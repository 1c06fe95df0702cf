import type { JSX } from "preact";
import { WEAPONS } from "../../engine";
import { botFaced, highScoresIn, modeOf } from "../../game";
import { t } from "../../messages";
import { nextToWin, starCount, starsOnOffer } from "../campaign/standing";
import { useHud } from "../context";
import { Ensign } from "../controls/Ensign";
import { Star } from "../controls/Star";
import { WeaponIcon } from "../controls/WeaponIcon";
import { FriendEnsigns } from "./Friends";
import { ModeCard } from "./ModeCard";
import { PuzzleCard } from "./PuzzleCard";

function CampaignCard(): JSX.Element {
  const { campaign } = useHud().view;
  const [stars, most, next] = [starCount(campaign), starsOnOffer(campaign), nextToWin(campaign)];
  const progress = next
    ? t.titleScreen.missionAndStars(next.number, campaign.length, stars)
    : t.chart.stars(stars, most);
  return (
    <ModeCard
      name={t.chart.title}
      note={stars > 0 ? progress : t.chart.blurb(campaign.length)}
      sends={{ type: "campaign" }}
    >
      {[0, most / 2, most].map((needed) => (
        <Star isWon={stars >= needed} />
      ))}
    </ModeCard>
  );
}

function ArcadeCard(): JSX.Element {
  const { view, showDialog } = useHud();
  const [best] = highScoresIn(view.records.highScores, "arcade");
  return (
    <ModeCard
      name={t.arcade.title}
      note={best ? t.titleScreen.best(best.score) : t.arcade.blurb}
      onClick={() => showDialog("arcade")}
    >
      {WEAPONS.map((weapon) => (
        <WeaponIcon weapon={weapon} />
      ))}
    </ModeCard>
  );
}

function FriendsCard(): JSX.Element {
  const { view, showDialog } = useHud();
  const { title, played, blurb } = t.titleScreen.friends;
  const games = view.records.recent.filter(
    ({ players }) => !botFaced(players) && modeOf(players) !== "watch",
  );
  return (
    <ModeCard
      name={title}
      note={
        view.challenges.length > 0
          ? t.challenge.list.count(view.challenges.length)
          : games.length > 0
            ? played(games.length)
            : blurb
      }
      onClick={() => showDialog("friends")}
    >
      <FriendEnsigns />
    </ModeCard>
  );
}

function WatchCard(): JSX.Element {
  const { showDialog } = useHud();
  return (
    <ModeCard
      name={t.title.watch}
      note={t.titleScreen.versus(t.bot.admiral, t.bot.captain)}
      onClick={() => showDialog("watch")}
    >
      <Ensign of="admiral" />
      <Ensign of="captain" />
    </ModeCard>
  );
}

const CARDS = [CampaignCard, PuzzleCard, ArcadeCard, FriendsCard, WatchCard];

export function Modes(): JSX.Element {
  return (
    <div class="modes">
      {CARDS.map((Card) => (
        <Card />
      ))}
    </div>
  );
}
