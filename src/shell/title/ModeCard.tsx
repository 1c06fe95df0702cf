import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useId } from "preact/hooks";
import { Button } from "../../platform/controls";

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
