import type { JSX } from "preact";
import { t } from "../../messages";
import { useHud } from "../context";
import { Dialog } from "../controls/Dialog";
import { Ensign } from "../controls/Ensign";
import { ModeCard } from "./ModeCard";
import { WaitingChallenges } from "./Waiting";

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
  const { showDialog } = useHud();
  const { title, twoPlayers, live } = t.titleScreen.friends;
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
      <ModeCard name={t.title.playFriend} note={live} onClick={close} sends={{ type: "invite" }}>
        <Ensign of={{ field: "purple", emblem: "ring" }} />
      </ModeCard>
      <ModeCard
        name={t.challenge.title}
        note={t.challenge.blurb}
        onClick={close}
        sends={{ type: "challenge" }}
      >
        <Ensign of={{ field: "green", emblem: "diamond" }} />
      </ModeCard>
      <ModeCard
        name={t.adviser.title}
        note={t.adviser.blurb}
        onClick={close}
        sends={{ type: "open", name: "assist" }}
      >
        <Ensign of="admiral" />
      </ModeCard>
      <WaitingChallenges />
    </Dialog>
  );
}
