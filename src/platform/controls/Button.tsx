import type { ComponentProps, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Command } from "../command";
import { useControls } from "./context";

interface Props extends Omit<ComponentProps<"button">, "onClick"> {
  readonly sends?: Command;
  readonly onClick?: () => void;
  /** Takes the focus as it appears. */
  readonly focused?: boolean;
}

export function Button({ sends, onClick, focused, ...rest }: Props): JSX.Element {
  const { send } = useControls();
  const node = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (focused) node.current?.focus();
  }, []);
  function press(): void {
    onClick?.();
    if (sends) send(sends);
  }
  return <button type="button" ref={node} onClick={press} {...rest} />;
}
