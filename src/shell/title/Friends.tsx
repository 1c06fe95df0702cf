import type { JSX } from "preact";
import { Dialog, Ensign } from "../../platform/controls";
import { useShell } from "../page/context";
import { t } from "../words";
import { EntryCard, ModeCard } from "./ModeCard";
import { AllWaiting } from "./Waiting";

export function FriendEnsigns(): JSX.Element {
  return (
    <>
      <Ensign of={{ field: "blue", emblem: "diamond" }} />
      <Ensign of={{ field: "green", emblem: "ring" }} />
    </>
  );
}

/** The ways to play another person. */
export function Friends(): JSX.Element {
  const { view, showDialog } = useShell();
  const { title, twoPlayers } = t.titleScreen.friends;
  const close = (): void => showDialog(undefined);
  return (
    <Dialog title={title} class="friends">
      <ModeCard
        name={t.title.twoPlayers}
        note={twoPlayers}
        onClick={close}
        sends={{ type: "play", opponent: "two" }}
      >
        <FriendEnsigns />
      </ModeCard>
      {view.entries
        .filter(({ place }) => place !== "title")
        .map((entry) => (
          <EntryCard {...entry} />
        ))}
      <AllWaiting />
    </Dialog>
  );
}
