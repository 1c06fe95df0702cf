import type { JSX } from "preact";
import { SEATS, type Seat } from "../../engine";
import { Button, classes, Panel, widthInLetters } from "../../platform/controls";
import { botFaced } from "../model";
import { boardCaption, houseRuleNames, resultWords, statusLine } from "../text";
import { isPlacing, type View } from "../view";
import { t } from "../words";
import { useHud } from "./context";

/** The small line over the status. On a phone it also names the large board, which has no caption. */
function overline({ match, debrief, mode }: View, uncaptioned: Seat | undefined): string {
  const house = mode?.overline?.battle ?? houseRuleNames(match.rules);
  if (isPlacing(match)) {
    if (mode?.overline) return mode.overline.placing.join(" · ");
    const bot = botFaced(match.players);
    const opponent = bot ? t.match.againstBot(t.bot[bot]) : t.title.twoPlayers;
    return (house.length > 1 ? house : [opponent, ...house]).join(" · ");
  }
  const stage = debrief?.result ? resultWords(match, debrief.result) : t.match.round(match.round);
  const board = uncaptioned === undefined || house.length > 1 ? [] : [boardCaption(match, uncaptioned)];
  return [...(match.practice ? [t.lessons.practice] : []), stage, ...board, ...house].join(" · ");
}

export function MuteButton({ onClick }: { readonly onClick?: () => void }): JSX.Element {
  const { muted } = useHud().view.settings;
  return (
    <Button sends={{ type: "set", settings: { muted: !muted } }} onClick={() => onClick?.()}>
      {muted ? t.button.unmute : t.button.mute}
    </Button>
  );
}

export function Header(): JSX.Element {
  const { view, layout, pointing, showDialog } = useHud();
  const { screen, match } = view;
  const { form, panels, boards } = layout;
  const above = overline(
    view,
    SEATS.find((seat) => boards[seat] && !boards[seat].caption),
  );
  const status = pointing.armed
    ? t.aimingStatus[pointing.armed.weapon]
    : (view.mode?.verdict ?? statusLine(match));
  const isYours = match.canFire || isPlacing(match) || match.result !== undefined;
  return (
    <>
      <Panel class="brand" area={panels.brand}>
        <h1>{t.title.name}</h1>
      </Panel>
      <Panel class={classes("headline", isYours && "yours", match.lastShot && "alarm")} area={panels.status}>
        <div
          class={classes("round", above.includes("·") && "crowded")}
          style={{ "--letters": widthInLetters(above) }}
        >
          {above}
        </div>
        <div
          role="status"
          aria-live={screen === "match" && match.seating !== "watch" ? "polite" : "off"}
          style={{ "--letters": widthInLetters(status) }}
        >
          {status}
        </div>
      </Panel>
      {screen !== "attract" && (
        <Panel class="buttons tools" area={panels.tools}>
          {form === "wide" && <MuteButton />}
          <Button onClick={() => showDialog("menu")}>{t.button.menu}</Button>
        </Panel>
      )}
    </>
  );
}
