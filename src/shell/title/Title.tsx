import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import logo from "../../../assets/logo.svg";
import { categoryOf, highScoresIn } from "../../match/model";
import { focus } from "../../platform/browser/focus";
import { ARROW_STEPS } from "../../platform/browser/keys";
import { isUpdateReady, onUpdateChange } from "../../platform/browser/updates";
import { Button, classes, UpdateButton, useCurrent, useWindowEvent } from "../../platform/controls";
import { useShell } from "../page/context";
import { t } from "../words";
import { LanguageButton } from "./Languages";
import { Modes } from "./Modes";
import { Start } from "./Start";

export function Title({ hasWarning }: { readonly hasWarning: boolean }): JSX.Element {
  const { view, showDialog } = useShell();
  const [best] = highScoresIn(view.records.highScores, categoryOf(view.settings));
  const hasUpdate = useCurrent(isUpdateReady, onUpdateChange);
  const node = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focus(".title .primary");
  }, []);
  useWindowEvent("keydown", ({ key, target }) => {
    const step = ARROW_STEPS[key];
    const isOurs = target === document.body || (target instanceof Node && node.current?.contains(target));
    if (!step || !isOurs) return;
    const buttons = [...(node.current?.querySelectorAll("button") ?? [])];
    const first = buttons.findIndex((button) => button.matches(".primary"));
    const at = target instanceof HTMLButtonElement ? buttons.indexOf(target) + step : first;
    buttons.at(at % buttons.length)?.focus();
  });
  return (
    <div class={classes("title", hasWarning && "warned")} ref={node}>
      {best && (
        <p class="best-score">
          {t.titleScreen.highScore}{" "}
          <b>
            {t.number(best.score)} {best.initials}
          </b>
        </p>
      )}
      <h1>
        <img src={logo} alt={t.title.name} />
      </h1>
      <Start />
      <Modes />
      <div class="links">
        {hasUpdate && !hasWarning && <UpdateButton />}
        {(["watch", "records", "help", "settings"] as const).map((name) => (
          <Button onClick={() => showDialog(name)}>{t.title[name]}</Button>
        ))}
        <LanguageButton />
      </div>
    </div>
  );
}
