import type { JSX } from "preact";
import { WEAPONS } from "../../engine";
import { botFaced, highScoresIn, seatingOf } from "../../match/model";
import { Ensign, WeaponIcon } from "../../platform/controls";
import { useShell } from "../page/context";
import { t } from "../words";
import { FriendEnsigns } from "./Friends";
import { EntryCard, ModeCard } from "./ModeCard";
import { waitingIn } from "./Waiting";

function ArcadeCard(): JSX.Element {
  const { view, showDialog } = useShell();
  const [best] = highScoresIn(view.records.highScores, "arcade");
  return (
    <ModeCard
      name={t.variant.arcade}
      note={best ? t.titleScreen.best(best.score) : t.titleScreen.arcade.blurb}
      onClick={() => showDialog("arcade")}
    >
      {WEAPONS.map((weapon) => (
        <WeaponIcon weapon={weapon} />
      ))}
    </ModeCard>
  );
}

function FriendsCard(): JSX.Element {
  const { view, showDialog } = useShell();
  const { title, played, blurb, waitingCount } = t.titleScreen.friends;
  const games = view.records.recent.filter(
    ({ players }) => !botFaced(players) && seatingOf(players) !== "watch",
  );
  const waiting = waitingIn(view).length;
  const note = waiting > 0 ? waitingCount(waiting) : games.length > 0 ? played(games.length) : blurb;
  return (
    <ModeCard name={title} note={note} onClick={() => showDialog("friends")}>
      <FriendEnsigns />
    </ModeCard>
  );
}

function WatchCard(): JSX.Element {
  const { showDialog } = useShell();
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

export function Modes(): JSX.Element {
  return (
    <div class="modes">
      {useShell()
        .view.entries.filter(({ place }) => place === "title")
        .map((entry) => (
          <EntryCard {...entry} />
        ))}
      <ArcadeCard />
      <FriendsCard />
      <WatchCard />
    </div>
  );
}
