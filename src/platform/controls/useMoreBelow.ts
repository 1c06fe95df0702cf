import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** For a card that may scroll. Its parent has `data-more` while there is more below, since phones draw no scrollbar. */
export function useMoreBelow<T extends HTMLElement>(): RefObject<T | null> {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    const card = ref.current;
    if (!card) return undefined;
    const mark = (): unknown =>
      card.parentElement?.toggleAttribute(
        "data-more",
        card.scrollHeight - card.scrollTop - card.clientHeight > 16,
      );
    const sizes = new ResizeObserver(mark);
    for (const part of [card, ...card.children]) sizes.observe(part);
    card.onscroll = mark;
    mark();
    return () => sizes.disconnect();
  });
  return ref;
}
