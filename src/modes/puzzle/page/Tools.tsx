import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useHud } from "../../../match/hud/context";
import { CommandList, Steps } from "../../../match/hud/HelpLists";
import { Button, Dialog, Panel } from "../../../platform/controls";
import type { PuzzleView } from "../model";
import { t } from "../words";
import { Calendar } from "./Calendar";

/** The lesser buttons, and the dialogs that they open. */
export function Tools({ view }: { readonly view: PuzzleView }): JSX.Element {
  const { layout } = useHud();
  const [open, setOpen] = useState<"rules" | "days">();
  const { button, howTo, commands } = t.puzzle;
  const close = (): void => setOpen(undefined);
  return (
    <>
      <Panel class="buttons tools" area={layout.panels.tools}>
        <Button sends={{ type: "back" }}>{t.button.back}</Button>
        <Button onClick={() => setOpen("rules")}>{button.rules}</Button>
        <Button onClick={() => setOpen("days")}>{button.days}</Button>
      </Panel>
      {open === "days" && (
        <Dialog title={button.days} onClose={close}>
          <Calendar view={view} onChoose={close} />
        </Dialog>
      )}
      {open === "rules" && (
        <Dialog title={howTo.title} class="broad" onClose={close}>
          <Steps steps={howTo.steps} />
          <h3>{howTo.controlsTitle}</h3>
          <p>{howTo.controls}</p>
          {view.canUndo && !view.solved && (
            <Button onClick={close} sends={{ type: "clear" }}>
              {howTo.restart}
            </Button>
          )}
          <h3>{t.howTo.typingTitle}</h3>
          <CommandList commands={commands} />
        </Dialog>
      )}
    </>
  );
}
