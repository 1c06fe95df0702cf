import type { ComponentChildren, JSX } from "preact";
import { t } from "../words";
import { Button } from "./Button";

interface Props {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
  readonly children?: ComponentChildren;
}

/** A small number between a minus and a plus. At a limit the button is only dimmed, so that it keeps the focus. */
export function Stepper({ label, value, least, most, onChange, children }: Props): JSX.Element {
  function button(next: number, name: string, sign: string): JSX.Element {
    const isAllowed = next >= least && next <= most;
    return (
      <Button aria-label={name} aria-disabled={!isAllowed} onClick={() => isAllowed && onChange(next)}>
        {sign}
      </Button>
    );
  }
  return (
    <div class="stepper">
      {children}
      <span>{label}</span>
      {button(value - 1, t.button.fewer(label), "−")}
      <b aria-live="polite" aria-atomic="true">
        <span class="unseen">{label}: </span>
        {value}
      </b>
      {button(value + 1, t.button.more(label), "+")}
    </div>
  );
}
