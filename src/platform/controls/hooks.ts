import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { noteNewScreen } from "../browser/pressGuard";
import type { Channel } from "../channel";

/** Calls the latest `listener` for as long as the component lives. */
export function useChannel<T>(listen: Channel<T>["listen"], listener: (value: T) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => listen((value) => latest.current(value)), [listen]);
}

/** The current value of something that announces its changes. */
export function useCurrent<T>(get: () => T, listen: Channel<T>["listen"]): T {
  const [, set] = useState(get);
  useChannel(listen, set);
  return get();
}

/** Hears an event on its way down to its target, or with `capture` off, on its way back up. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  capture = true,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const hear = (event: WindowEventMap[Type]): void => latest.current(event);
    addEventListener(type, hear, capture);
    return () => removeEventListener(type, hear, capture);
  }, [type, capture]);
}

/** Tells the press guard that the screen is new whenever this component comes, goes, or gets another `key`. */
export function useNewScreen(key?: unknown, isResult = false): void {
  useLayoutEffect(() => {
    noteNewScreen(isResult);
    return () => noteNewScreen(false);
  }, [key, isResult]);
}
