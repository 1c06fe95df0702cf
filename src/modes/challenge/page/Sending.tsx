import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useHud } from "../../../match/hud/context";
import { resultDetail } from "../../../match/text";
import { isTyping } from "../../../platform/browser/focus";
import { useNewScreen } from "../../../platform/controls";
import { t } from "../words";
import { LinkCard, type LinkProps } from "./LinkCard";
import "../../../match/hud/ending/ending.css";
import "./challenge.css";

/** The end of this side's part: the fleet is hidden, or the hunt is over. */
export function Sending({ code, opponent }: Omit<LinkProps, "stage">): JSX.Element {
  const { ending, match } = useHud().view;
  const node = useRef<HTMLDivElement>(null);
  useNewScreen(undefined, true);
  useLayoutEffect(() => {
    if (!isTyping()) node.current?.querySelector<HTMLElement>(".primary")?.focus();
  }, []);
  const card = <LinkCard stage={ending ? "hunt" : "hide"} opponent={opponent} code={code} />;
  if (!ending || !match.result) {
    return (
      <div ref={node} class="sending">
        {card}
      </div>
    );
  }
  const isSunk = ending.outcome === "victory";
  const title = t.challenge.huntOver[isSunk ? "won" : "resigned"];
  return (
    <div ref={node} class={`ending hunt-over ${ending.outcome}`}>
      <header>
        <h2 style={{ "--letters": title.length }}>{title}</h2>
        {isSunk && <p>{resultDetail(match, match.result)}</p>}
      </header>
      {card}
    </div>
  );
}
