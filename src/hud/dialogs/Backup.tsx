import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { MAX_BACKUP_LENGTH } from "../../game";
import { t } from "../../messages";
import { useHud } from "../context";
import { Button } from "../controls/Button";

function download(text: string): void {
  const link = document.createElement("a");
  link.href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = `battleship-${new Date().toLocaleDateString("sv")}.json`;
  link.click();
}

/** Export and Import of everything stored, as one file. */
export function Backup(): JSX.Element {
  const { app, view } = useHud();
  const picker = useRef<HTMLInputElement>(null);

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
        <Button onClick={() => download(app.backup() ?? "")}>{t.backup.export}</Button>
        <Button onClick={() => picker.current?.click()}>{t.backup.import}</Button>
      </div>
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => read(currentTarget)} />
      <p class="meaning" aria-live="polite">
        {view.imported ? t.backup.outcome[view.imported] : t.backup.about}
      </p>
    </fieldset>
  );
}
