import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useId } from "preact/hooks";
import type { Emblem } from "../../modes/mode";
import { Button, Ensign, Star, useControls } from "../../platform/controls";
import type { EntryView } from "../view";

interface Props extends Pick<ComponentProps<typeof Button>, "sends" | "onClick"> {
  readonly name: string;
  /** The player's progress, or else what the mode is. */
  readonly note: string;
  /** Its emblems. */
  readonly children: ComponentChildren;
}

/** A way to play. The note is its description, so that its name stays the same as progress is made. */
export function ModeCard({ name, note, children, ...action }: Props): JSX.Element {
  const id = useId();
  return (
    <Button class="mode" aria-labelledby={`${id}-name`} aria-describedby={`${id}-note`} {...action}>
      <span>{children}</span>
      <strong id={`${id}-name`}>{name}</strong> <small id={`${id}-note`}>{note}</small>
    </Button>
  );
}

function EmblemPicture({ emblem }: { readonly emblem: Emblem }): JSX.Element {
  if ("ensign" in emblem) return <Ensign of={emblem.ensign} />;
  if ("star" in emblem) return <Star isWon={emblem.star} />;
  return (
    <svg viewBox="-1 -1 26 26" fill="none" stroke="currentColor" stroke-linecap="round" aria-hidden="true">
      {emblem.strokes.map(([path, width]) => (
        <path d={path} stroke-width={width} />
      ))}
    </svg>
  );
}

/** A mode's card. */
export function EntryCard({ title, note, emblems, opening }: EntryView): JSX.Element {
  const { closeDialog } = useControls();
  return (
    <ModeCard name={title} note={note} onClick={closeDialog} sends={{ type: "open", ...opening }}>
      {emblems.map((emblem) => (
        <EmblemPicture emblem={emblem} />
      ))}
    </ModeCard>
  );
}

export function FriendEnsigns(): JSX.Element {
  return (
    <>
      <Ensign of={{ field: "blue", emblem: "diamond" }} />
      <Ensign of={{ field: "green", emblem: "ring" }} />
    </>
  );
}
