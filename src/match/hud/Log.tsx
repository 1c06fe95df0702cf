import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Panel } from "../../platform/controls";
import { logRows } from "../text";
import { isPlacing } from "../view";
import { t } from "../words";
import { useHud } from "./context";

/** At unit 1. */
const LINE_HEIGHT = { wide: 24, tall: 16, short: 16 } as const;

/** A closing number, as in "Echo 3.", stays on one line with its word. */
const LAST_NUMBER = /(\S+ \d+\.)$/;

export function Log(): JSX.Element {
  const { view, layout, page } = useHud();
  const { screen, match, mode } = view;
  const node = useRef<HTMLDivElement>(null);
  const told = useMemo(() => page.log?.(view) ?? logRows(match), [page.log ? view : match]);
  const lines = mode?.lastLogLine ? [...told, mode.lastLogLine] : told;
  const area = layout.panels.log;
  const lineHeight = LINE_HEIGHT[layout.form] * layout.unit;
  useLayoutEffect(() => {
    // The root is dressed after this effect, and that can change the height of a line.
    queueMicrotask(() => node.current?.scrollTo(0, node.current.scrollHeight));
  }, [lines.length, lines.at(-1), screen, area]);
  return (
    <Panel
      ref={node}
      class="log"
      area={area}
      // WebKit rounds a line down to whole pixels, so every browser is given that.
      variables={{
        "--lines": Math.floor((area?.height ?? 0) / lineHeight),
        "--log-line": `${Math.floor(lineHeight)}px`,
      }}
      role="log"
      aria-label={t.match.log}
      aria-live={screen === "match" || screen === "mode" ? "polite" : "off"}
      tabIndex={isPlacing(match) || !area || view.ending ? -1 : 0}
      hidden={screen === "title" || screen === "debrief"}
    >
      {lines.map((line) => {
        const [start, end] = line.split(LAST_NUMBER);
        return (
          <p>
            {start}
            {end && <span>{end}</span>}
          </p>
        );
      })}
    </Panel>
  );
}
