import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words";
import { Button } from "./Button";
import { useControls } from "./context";
import { useNewScreen } from "./hooks";
import { useMoreBelow } from "./useMoreBelow";

interface Props {
  readonly title: string;
  readonly class?: string;
  /** For a dialog whose closing gives something up: it replaces Close, and a click beside it does nothing. */
  readonly onCancel?: () => void;
  readonly cancelLabel?: string;
  /** For a dialog that its owner shows, and not `showDialog`. */
  readonly onClose?: () => void;
  readonly children: ComponentChildren;
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, class: name, onCancel, onClose, cancelLabel, children }: Props): JSX.Element {
  const { closeDialog } = useControls();
  const node = useRef<HTMLDialogElement>(null);
  const card = useMoreBelow<HTMLDivElement>();
  const close = onCancel ?? onClose ?? closeDialog;
  useNewScreen(title);
  useLayoutEffect(() => {
    const dialog = node.current;
    dialog?.showModal();
    // Closing it before it goes hands the focus back.
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same, through onCancel.
    <dialog
      ref={node}
      class={name}
      aria-label={title}
      onCancel={close}
      // The card fills the dialog, so only a click on the backdrop lands on the dialog itself.
      onClick={({ target }) => target === node.current && !onCancel && close()}
    >
      <div ref={card} class="card">
        <div class="card-head">
          <h2>{title}</h2>
          <Button onClick={close}>{onCancel ? (cancelLabel ?? t.button.cancel) : t.button.close}</Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
