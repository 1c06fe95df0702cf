import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { copyText } from "../browser/clipboard";
import { t } from "../words";
import { Button } from "./Button";

interface Props {
  readonly label: string;
  readonly action: string;
  readonly text: string;
  /** Keeps the line out of sight until the button is pressed. */
  readonly folded?: boolean;
}

/** A line to be copied, and its button. Where copying is not allowed, the line is left selected. */
export function CopyField({ label, action, text, folded }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState<{ readonly text: string; readonly isCopied: boolean }>();
  const outcome = tried?.text === text ? tried : undefined;

  async function copy(): Promise<void> {
    input.current?.removeAttribute("hidden");
    input.current?.select();
    // Plain http still has the old command.
    setTried({ text, isCopied: (await copyText(text)) || document.execCommand("copy") });
  }

  return (
    <>
      <input
        ref={input}
        type="text"
        class="line"
        readOnly
        hidden={folded && !outcome}
        aria-label={label}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button aria-live="polite" onClick={copy}>
        {outcome ? (outcome.isCopied ? t.button.copied : t.button.copyByHand) : action}
      </Button>
    </>
  );
}
