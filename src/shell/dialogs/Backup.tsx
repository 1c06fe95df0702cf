import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, UpdateButton } from "../../platform/controls";
import { MAX_BACKUP_LENGTH } from "../backup/file";
import { importText } from "../backup/transfer";
import { useShell } from "../page/context";
import { t } from "../words";

function download(text: string): void {
  const link = document.createElement("a");
  link.href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = `battleship-${new Date().toLocaleDateString("sv")}.json`;
  link.click();
}

export function ExportButton(): JSX.Element {
  const { app } = useShell();
  return <Button onClick={() => download(app.backup())}>{t.backup.export}</Button>;
}

/** Export and Import of everything stored, as one file. */
export function Backup(): JSX.Element {
  const { app, view } = useShell();
  const picker = useRef<HTMLInputElement>(null);
  const report = useRef<HTMLDivElement>(null);
  // It is the last thing in a long dialog, and so below the edge of a phone.
  useLayoutEffect(() => {
    if (view.imported) report.current?.scrollIntoView({ block: "nearest" });
  }, [view.imported]);

  function read(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    if (!file) return;
    const reader = new FileReader();
    reader.onloadend = () => app.send({ type: "import", text: String(reader.result) });
    // No character takes more than three bytes, so this much of a larger file is enough to have it refused.
    reader.readAsText(file.slice(0, 3 * (MAX_BACKUP_LENGTH + 1)));
    // Choosing the same file again must count as a change.
    input.value = "";
  }

  return (
    <fieldset>
      <legend>{t.backup.title}</legend>
      <div class="buttons">
        <ExportButton />
        <Button onClick={() => picker.current?.click()}>{t.backup.import}</Button>
      </div>
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => read(currentTarget)} />
      <div aria-live="polite" ref={report}>
        {view.imported ? (
          importText(view.imported).map((line) => <p>{line}</p>)
        ) : (
          <p class="meaning">{t.backup.about}</p>
        )}
        {view.imported?.fault === "newer" && <UpdateButton />}
      </div>
    </fieldset>
  );
}
