import type { ComponentProps, JSX } from "preact";
import type { Rect } from "../layout";

/** Joins the class names that are set. */
export const classes = (...names: readonly (string | false | undefined)[]): string =>
  names.filter(Boolean).join(" ");

interface Props extends Omit<ComponentProps<"div">, "class" | "style"> {
  readonly area: Rect | undefined;
  readonly class: string;
  readonly variables?: Readonly<Record<`--${string}`, number | string>>;
}

/** A box at its place in the layout. With no room on screen, it is still there for screen readers. */
export function Panel({ area, class: name, variables, ...rest }: Props): JSX.Element {
  // Variables rather than lengths, so that a stylesheet can still overrule them.
  const place = Object.entries(area ?? {}).map(([side, length]) => [`--${side}`, `${length}px`]);
  return (
    <div
      {...rest}
      class={classes("panel", name, !area && "unseen")}
      style={{ ...Object.fromEntries(place), ...variables }}
    />
  );
}
