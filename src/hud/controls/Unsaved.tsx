import type { JSX } from "preact";
import type { DocumentKind } from "../../game";
import { unsavedText } from "../../messages";
import { useHud } from "../context";

/** Goes beside anything shown that storage has failed to keep. */
export function Unsaved({ what }: { readonly what: DocumentKind }): JSX.Element | null {
  const cause = useHud().view.unsaved[what];
  return cause ? <p class="trouble">{unsavedText(what, cause)}</p> : null;
}
