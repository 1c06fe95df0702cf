import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { classes, Ensign, Panel, UpdateButton, useChannel } from "../../platform/controls";
import { botFaced, type Remark, remarkIn } from "../model";
import { guidance, memoryText, remarkText } from "../text";
import { type App, isPlacing, type View } from "../view";
import { useHud, useMeans } from "./context";

interface Warning {
  readonly text: string;
  readonly stage: string;
  /** A link that the newest build may be able to open. */
  readonly newerLink: string | undefined;
}

/** Nothing said to one player may stay up for the next, and a warning never hides the result. */
function stageOf({ screen, match, mode }: View): string {
  if (screen !== "match") return "";
  const holder = (isPlacing(match) || match.seating === "two") && match.active;
  return `${isPlacing(match)} ${holder} ${match.phase === "over"} ${mode?.news}`;
}

/** The problem on show, which lasts until the next command or stage, and the way to set it. */
export function useWarning(
  app: App,
  first: string,
): readonly [Warning | undefined, (text: string, newerLink?: string) => void] {
  const warningOf = (text: string, newerLink?: string): Warning | undefined =>
    text ? { text, stage: stageOf(app.view()), newerLink } : undefined;
  const [warning, setWarning] = useState(() => warningOf(first));
  useChannel(app.onCommand, () => setWarning(undefined));
  useChannel(app.onView, (view) =>
    setWarning((shown) => (shown?.stage === stageOf(view) ? shown : undefined)),
  );
  return [warning, (text, newerLink) => setWarning(warningOf(text, newerLink))];
}

/** One line of guidance, or a warning in its place. */
export function Message({ warning }: { readonly warning: Warning | undefined }): JSX.Element {
  const { view, pointing, layout, page, warn } = useHud();
  const { screen, match, memory, mode } = view;
  const means = useMeans();
  const [held, { marks }] = [pointing.hand?.ship ?? pointing.armed, pointing];
  useLayoutEffect(() => {
    if (held || marks.length > 0) warn("");
  }, [held, marks]);
  const isQuiet = screen !== "match" || match.phase === "handOver" || warning;
  const isBeingRead =
    match.phase === "placement" && botFaced(match.players) === "admiral" && memory.habits.length > 0;
  const news = isBeingRead ? memoryText(memory) : mode?.news;
  const advice = news ?? [!held && mode?.intro, guidance(match, means, pointing)].filter(Boolean).join(" ");
  // A bot speaks only when there is nothing more useful to say.
  const isFree = !advice || (match.seating === "watch" && !match.result);
  const remark = isFree && remarkIn(match);
  const letters = (warning?.text ?? advice).length;
  return (
    <Panel
      class={classes("message", warning?.newerLink && "offers-update")}
      area={layout.panels.message}
      variables={{ "--letters": letters }}
    >
      {/* A fresh node is announced and animated again, even if it says the same. */}
      <p role="alert">{warning && <span key={warning}>{warning.text}</span>}</p>
      {warning?.newerLink && <UpdateButton link={warning.newerLink} />}
      <p aria-live={screen === "match" ? "polite" : "off"}>
        {!isQuiet && (page.Guidance ? <page.Guidance /> : remark ? <BotRemark remark={remark} /> : advice)}
      </p>
    </Panel>
  );
}

export function BotRemark({ remark }: { readonly remark: Remark }): JSX.Element {
  const text = remarkText(useHud().view.match, remark);
  return (
    <span key={text} class="remark">
      <Ensign of={remark.bot} />
      {text}
    </span>
  );
}
