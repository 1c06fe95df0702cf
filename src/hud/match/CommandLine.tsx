import type { JSX } from "preact";
import type { View } from "../../game";
import { t } from "../../messages";
import { useHud } from "../context";
import { VERBATIM } from "../controls/verbatim";
import type { TypedLine } from "./typedLine";

function exampleFor({ activity, screen, challenge, match: { phase, mode, rules } }: View): string {
  if (activity?.name === "puzzle") return t.puzzle.example;
  if (activity?.name === "assist") return t.adviser.example;
  if (screen === "debrief" || screen === "campaign") return t.example[screen];
  if (screen !== "match") return t.example.title;
  if (challenge?.isSent && challenge.stage !== "battle") return t.challenge.example[challenge.stage];
  if (phase === "over" || phase === "handOver" || phase === "placement") return t.example[phase];
  if (mode === "watch") return t.example.watch;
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
        placeholder={exampleFor(useHud().view)}
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="send"
        onInput={line.noteEdit}
        onKeyDown={press}
      />
    </label>
  );
}
