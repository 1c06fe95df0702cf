import type { JSX } from "preact";
import { Dialog, loadable, useLoaded } from "../../../platform/controls";
import { t } from "../../words";

const EDITOR = loadable(() => import("./Editor"));

/** The editor's dialog. Most players never open it, so its code is loaded on use. */
export function LazyEditor({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const code = useLoaded(EDITOR);
  return (
    <Dialog title={t.newGame.editor.title} class="editor" onCancel={onClose} cancelLabel={t.button.back}>
      {typeof code === "string" ? (
        <p aria-live="polite">{t.newGame.editor[code]}</p>
      ) : (
        <code.Editor onUse={onClose} />
      )}
    </Dialog>
  );
}
