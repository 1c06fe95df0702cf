import type { JSX } from "preact";
import { Button, Dialog } from "../../platform/controls";
import { useShell } from "../page/context";
import { EntryCard, FriendEnsigns, ModeCard } from "../title/ModeCard";
import { waitingIn } from "../title/Waiting";
import { t } from "../words";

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

function AllWaiting(): JSX.Element | null {
  const { app, view } = useShell();
  const words = t.titleScreen.friends;
  if (waitingIn(view).length === 0) return null;
  function drop(remove: () => void): void {
    remove();
    app.signal({ type: "documentChanged" });
  }
  return (
    <section class="menu" aria-label={words.waiting}>
      <h3>{words.waiting}</h3>
      {waitingIn(view).map(({ label, opening, remove }) => (
        <div class="waiting-row">
          <Button class="past" sends={{ type: "open", ...opening }}>
            {label}
          </Button>
          <Button aria-label={words.removeEntry(label)} onClick={() => drop(remove)}>
            {words.remove}
          </Button>
        </div>
      ))}
    </section>
  );
}
