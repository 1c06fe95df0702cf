import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../messages";
import { useHud } from "../context";
import { Dialog } from "../controls/Dialog";

/** The editor's dialog. Most players never open it, so its code is loaded on use. */
export function LazyEditor(): JSX.Element {
  const { showDialog } = useHud();
  const [code, setCode] = useState<typeof import("./Editor") | "loading" | "notLoaded">("loading");
  useEffect(() => void import("./Editor").then(setCode, () => setCode("notLoaded")), []);
  return (
    <Dialog
      title={t.newGame.editor.title}
      class="editor"
      onCancel={() => showDialog("newGame")}
      cancelLabel={t.button.back}
    >
      {typeof code === "string" ? <p aria-live="polite">{t.newGame.editor[code]}</p> : <code.Editor />}
    </Dialog>
  );
}
