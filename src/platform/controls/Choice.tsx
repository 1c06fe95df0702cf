import type { ComponentChildren, JSX } from "preact";

interface Props<T> {
  readonly legend: string;
  readonly values: readonly T[];
  readonly chosen: T;
  readonly nameOf: (value: T) => string;
  readonly onChoose: (value: T) => void;
  readonly children?: ComponentChildren;
}

/** One of a few values, as a row of radio buttons. */
export function Choice<T extends string>({
  legend,
  values,
  chosen,
  nameOf,
  onChoose,
  children,
}: Props<T>): JSX.Element {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="choice">
        {values.map((value) => (
          <label key={value} class={value === chosen ? "chosen" : undefined}>
            <input type="radio" name={legend} checked={value === chosen} onChange={() => onChoose(value)} />
            {nameOf(value)}
          </label>
        ))}
      </div>
      {children}
    </fieldset>
  );
}
