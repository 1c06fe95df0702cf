import type { JSX } from "preact";
import type { Emblem } from "../../modes/mode";
import { Ensign, Star, useControls } from "../../platform/controls";
import type { EntryView } from "../view";
import { ModeCard } from "./ModeCard";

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
  return (
    <ModeCard
      name={title}
      note={note}
      onClick={useControls().closeDialog}
      sends={{ type: "open", ...opening }}
    >
      {emblems.map((emblem) => (
        <EmblemPicture emblem={emblem} />
      ))}
    </ModeCard>
  );
}
