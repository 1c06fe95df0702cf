import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useHud } from "../../../match/hud/context";
import { CommandList, Steps } from "../../../match/hud/HelpLists";
import { Button, Dialog, Panel, useWindowEvent } from "../../../platform/controls";
import type { PuzzleView } from "../model";
import { PUZZLE_LIMITS } from "../rules";
import { t } from "../words";
import { Calendar } from "./Calendar";
import { OwnPuzzleForm } from "./OwnPuzzleForm";

/** Enough of a file to be over the limit, however many bytes its characters take. */
const MOST_BYTES = 4 * (PUZZLE_LIMITS.characters + 1);

/** The lesser buttons, and the dialogs that they open. */
export function Tools({ view }: { readonly view: PuzzleView }): JSX.Element {
  const { layout } = useHud();
  const [open, setOpen] = useState<"rules" | "days" | "own">();
  const [text, setText] = useState<string | undefined>("");
  const { button, howTo, commands } = t.puzzle;
  const close = (): void => setOpen(undefined);

  function offer(brought: string | undefined): void {
    setText(brought);
    setOpen("own");
  }
  const offerFile = (file: File | undefined): void =>
    void file
      ?.slice(0, MOST_BYTES)
      .text()
      .then(offer, () => offer(undefined));

  /** Anything of several lines is a puzzle, and not a command. */
  function take(event: Event, data: DataTransfer | null): void {
    const [file, brought] = [data?.files[0], data?.getData("text") ?? ""];
    const isText = /\S\s*\n\s*\S/.test(brought);
    const isElsewhere = open !== "own" && document.querySelector("dialog[open]");
    if (isElsewhere || (isText ? event.target instanceof HTMLTextAreaElement : !file)) return;
    event.preventDefault();
    if (isText) offer(brought);
    else offerFile(file);
  }
  useWindowEvent("paste", (event) => take(event, event.clipboardData));
  useWindowEvent("drop", (event) => take(event, event.dataTransfer));
  useWindowEvent("dragover", (event) => event.preventDefault());

  return (
    <>
      <Panel class="buttons tools" area={layout.panels.tools}>
        <Button sends={{ type: "back" }}>{t.button.back}</Button>
        <Button onClick={() => setOpen("rules")}>{button.rules}</Button>
        <Button onClick={() => setOpen("days")}>{button.days}</Button>
        <Button onClick={() => setOpen("own")}>{t.ownPuzzle.button}</Button>
      </Panel>
      {open === "own" && (
        <Dialog title={t.ownPuzzle.title} onClose={close}>
          <OwnPuzzleForm view={view} text={text} onText={setText} onFile={offerFile} onChoose={close} />
        </Dialog>
      )}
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
