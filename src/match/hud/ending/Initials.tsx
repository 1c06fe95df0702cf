import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { commandLine, isTyping } from "../../../platform/browser/focus";
import { isUsingKeys } from "../../../platform/browser/pressGuard";
import { Button, VERBATIM } from "../../../platform/controls";
import { INITIALS } from "../../../platform/settings/settings";
import type { View } from "../../view";
import { t } from "../../words";
import { useHud, useMeans } from "../context";
import "./initials.css";

interface Props {
  readonly highScore: NonNullable<View["highScore"]>;
  readonly isUnsaved: boolean;
  readonly onSigned: () => void;
}

const LETTERS = 3;

const initialsIn = (text: string): string =>
  [...text.toUpperCase()]
    .filter((letter) => INITIALS.test(letter))
    .slice(0, LETTERS)
    .join("");

/** Signs a high score. Each letter is kept as it is typed, so leaving without Done loses nothing. */
export function Initials({
  highScore: { place, initials, isSigned },
  isUnsaved,
  onSigned,
}: Props): JSX.Element {
  const { app, view, reader } = useHud();
  const means = useMeans();
  const input = useRef<HTMLInputElement>(null);
  const { current: before } = useRef({ initials, wasTyping: isTyping() && isUsingKeys() });
  const [isDone, setDone] = useState(isSigned && initials !== "");
  const sign = (text: string): void => app.send({ type: "initials", initials: initialsIn(text) });
  useLayoutEffect(() => {
    if (isSigned || commandLine()?.value) return;
    input.current?.focus();
    input.current?.select();
  }, []);

  /** The letters so far were the start of a command, so they are taken back from the score. */
  function moveToCommandLine(text: string): void {
    const line = commandLine();
    sign(before.initials);
    if (!line) return;
    line.value = text.slice(0, LETTERS).toLowerCase() + text.slice(LETTERS);
    line.focus();
  }

  function edit(text: string): void {
    setDone(false);
    if (text.length > LETTERS && (before.wasTyping || reader.beginsCommand(text))) moveToCommandLine(text);
    else sign(text);
  }

  function enter(event: Event): void {
    // The same Enter must not go on to press the button that takes the focus.
    event.preventDefault();
    const read = reader.parse(initials);
    if (!read.ok || !view.allowed.some((type) => type === read.value.type)) {
      finish();
      return;
    }
    // In some languages a command is as short as initials.
    moveToCommandLine(initials);
    commandLine()?.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  }

  function finish(): void {
    sign(initials);
    before.initials = initials;
    setDone(initials !== "");
    if (before.wasTyping) commandLine()?.focus();
    else onSigned();
  }

  return (
    <div class="initials">
      <b id="high-score" aria-live="polite">
        {isDone
          ? t.ending.score[isUnsaved ? "placed" : "signed"](place, initials)
          : t.ending.score.highScore(place)}
        {means === "pad" && !isDone && <small>{t.ending.score.byPad}</small>}
      </b>
      <input
        ref={input}
        type="text"
        {...VERBATIM}
        class="line"
        placeholder="···"
        aria-label={t.ending.score.initials}
        aria-describedby="high-score"
        autocapitalize="characters"
        autocomplete="off"
        enterkeyhint="done"
        value={initials}
        onInput={({ currentTarget }) => edit(currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && enter(event)}
      />
      <Button onClick={finish} disabled={isDone}>
        {t.button.done}
      </Button>
    </div>
  );
}
