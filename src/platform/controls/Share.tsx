import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { copyText } from "../browser/clipboard";
import { isTouchScreen } from "../browser/pointer";
import { t } from "../words";
import { Button } from "./Button";
import "./share.css";

interface Props {
  readonly text: string;
  readonly link: string;
  readonly isPrimary?: boolean;
}

/** Whether a phone's share sheet took the message. Closing the sheet is an answer too. */
async function offerSheet(text: string): Promise<boolean> {
  const shared = isTouchScreen() ? navigator.share?.({ text }) : undefined;
  if (!shared) return false;
  return shared.then(
    () => true,
    (error: unknown) => error instanceof DOMException && error.name === "AbortError",
  );
}

/** Opens the share sheet on a phone, and otherwise copies. Where neither is allowed, the text is shown selected. */
export function Share({ text, link, isPrimary }: Props): JSX.Element {
  const message = `${text}\n${link}`;
  const box = useRef<HTMLTextAreaElement>(null);
  const [state, setState] = useState<"ready" | "copied" | "shown">("ready");
  useLayoutEffect(() => setState("ready"), [message]);
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, [state]);
  async function share(): Promise<void> {
    if (!(await offerSheet(message))) setState((await copyText(message)) ? "copied" : "shown");
  }
  return (
    <span class="share-control">
      <Button class={isPrimary ? "primary" : undefined} aria-live="polite" onClick={share}>
        {state === "copied" ? t.button.copied : t.share}
      </Button>
      {state === "shown" && (
        <label>
          {t.button.copyByHand}
          <textarea ref={box} readOnly rows={6} value={message} onBlur={() => setState("ready")} />
        </label>
      )}
    </span>
  );
}
