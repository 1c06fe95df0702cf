import type { JSX } from "preact";
import { botFaced, seatingOf } from "../../match/model";
import { useShell } from "../page/context";
import { t } from "../words";
import { EntryCard, FriendEnsigns, ModeCard } from "./ModeCard";
import { waitingIn } from "./Waiting";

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

export function Modes(): JSX.Element {
  return (
    <div class="modes">
      {useShell()
        .view.entries.filter(({ place }) => place === "title")
        .map((entry) => (
          <EntryCard {...entry} />
        ))}
      <FriendsCard />
    </div>
  );
}
