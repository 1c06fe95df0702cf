import type { JSX } from "preact";
import type { DocumentName } from "../notice";
import { unsavedText } from "../noticeText";
import { useControls } from "./context";

/** Goes beside anything shown that storage has failed to keep. */
export function UnsavedNote({ what }: { readonly what: DocumentName }): JSX.Element | null {
  const cause = useControls().unsaved[what.name];
  return cause ? <p class="trouble">{unsavedText(what, cause)}</p> : null;
}
