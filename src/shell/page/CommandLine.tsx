import type { JSX } from "preact";
import { VERBATIM } from "../../platform/controls";
import type { AppView } from "../view";
import { t } from "../words";
import { useShell } from "./context";
import type { TypedLine } from "./typedLine";

function exampleFor({ mode, screen, match: { phase, seating, rules } }: AppView): string {
  if (mode?.example) return mode.example;
  if (screen === "debrief") return t.example.debrief;
  if (screen !== "match") return t.example.title;
  if (phase === "over" || phase === "handOver" || phase === "placement") return t.example[phase];
  if (seating === "watch") return t.example.watch;
  return rules.turn === "salvo" ? t.example.salvo : t.example.shot;
}

export function CommandLine({ line }: { readonly line: TypedLine }): JSX.Element {
  function press(event: KeyboardEvent): void {
    if (event.isComposing || !["Enter", "ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Enter") line.submit();
    else line.recall(event.key === "ArrowUp" ? 1 : -1);
  }
  return (
    <label class="command">
      <span aria-hidden="true">{">"}</span>
      <input
        ref={line.input}
        type="text"
        {...VERBATIM}
        aria-label={t.match.command}
        placeholder={exampleFor(useShell().view)}
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="send"
        onInput={line.noteEdit}
        onKeyDown={press}
      />
    </label>
  );
}
