import type { JSX } from "preact";
import type { DocumentName } from "../notice";
import { unsavedText } from "../noticeText";
import { useControls } from "./context";
import { UpdateButton } from "./UpdateButton";

/** Goes beside anything shown that storage has failed to keep. */
export function UnsavedNote({ what }: { readonly what: DocumentName }): JSX.Element | null {
  const cause = useControls().unsaved[what.name];
  if (!cause) return null;
  return (
    <p class="trouble">
      {unsavedText(what, cause)} {cause === "newer" && <UpdateButton />}
    </p>
  );
}
