import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../words";

const COUNT_MS = 1400;

/** A number that climbs from nothing, unless motion is reduced. A screen reader gets only where it ends. */
export function CountUp({ to }: { readonly to: number }): JSX.Element {
  const node = useRef<HTMLSpanElement>(null);
  const [share, setShare] = useState(1);
  useLayoutEffect(() => {
    if (node.current?.closest(".calm")) return undefined;
    const start = performance.now();
    let frame = 0;
    function climb(): void {
      const left = Math.max(0, 1 - (performance.now() - start) / COUNT_MS);
      setShare(1 - left ** 2);
      if (left > 0) frame = requestAnimationFrame(climb);
    }
    climb();
    return () => cancelAnimationFrame(frame);
  }, []);
  return (
    <span ref={node} role="img" aria-label={t.number(to)}>
      {t.number(Math.round(to * share))}
    </span>
  );
}
