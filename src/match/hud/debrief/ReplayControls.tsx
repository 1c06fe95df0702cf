import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isTyping } from "../../../platform/browser/focus";
import { Button } from "../../../platform/controls";
import { stepText, verdictText } from "../../debrief/text";
import type { DebriefView } from "../../view";
import { t } from "../../words";
import { useHud } from "../context";

export function ReplayControls({ debrief }: { readonly debrief: DebriefView }): JSX.Element {
  const { app, view } = useHud();
  const { step, history, verdicts, playing } = debrief;
  const slider = useRef<HTMLInputElement>(null);
  const words = verdictText(view.match, history[step - 1], verdicts[step - 1]);
  useLayoutEffect(() => {
    if (!isTyping()) slider.current?.focus();
  }, []);
  return (
    <div class="controls">
      <div class="buttons">
        <Button aria-label={t.report.previous} sends={{ type: "seek", step: step - 1 }}>
          ‹
        </Button>
        <Button class="play" sends={{ type: playing ? "pause" : "continue" }}>
          {playing ? t.button.pause : t.button.play}
        </Button>
        <Button aria-label={t.report.next} sends={{ type: "seek", step: step + 1 }}>
          ›
        </Button>
        <input
          ref={slider}
          type="range"
          min={0}
          max={history.length}
          value={step}
          aria-label={t.report.slider}
          aria-valuetext={step > 0 ? `${stepText(view.match, debrief)}. ${words}` : words}
          onInput={({ currentTarget }) => app.send({ type: "seek", step: currentTarget.valueAsNumber })}
        />
      </div>
      {/* The slider speaks for itself; the buttons need the line read out. */}
      <p class="verdict" aria-live={playing || document.activeElement === slider.current ? "off" : "polite"}>
        {words}
      </p>
    </div>
  );
}
