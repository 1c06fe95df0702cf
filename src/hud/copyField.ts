import { button, element, setText } from "./dom";

export interface CopyField {
  readonly input: HTMLInputElement;
  readonly copy: HTMLButtonElement;
  readonly show: (text: string) => void;
}

/** A line to be copied, and its button. Where copying is not allowed, the line is left selected. */
export function copyField(label: string, action: string): CopyField {
  const input = element("input", { type: "text", class: "line", readonly: "", "aria-label": label });
  input.addEventListener("focus", () => input.select());

  async function copyLine(): Promise<void> {
    input.hidden = false;
    input.select();
    // Plain http has no clipboard API, but still has the old command.
    const isCopied = await navigator.clipboard?.writeText(input.value).then(
      () => true,
      () => false,
    );
    setText(copy, isCopied || document.execCommand("copy") ? "Copied" : "Copy it by hand");
  }

  const copy = button(action, () => void copyLine(), { "aria-live": "polite" });
  return {
    input,
    copy,
    show(text) {
      if (text === input.value) return;
      input.value = text;
      setText(copy, action);
    },
  };
}
