import type { JSX } from "preact";
import { type ModePage, useHud } from "../../../match/hud/context";
import { Button } from "../../../platform/controls";
import { friendIn } from "../view";
import { t } from "../words";
import { Connecting } from "./Connecting";
import "./friend.css";

function Page(): JSX.Element | null {
  const friend = friendIn(useHud().view);
  return friend && !["up", "silent", "down"].includes(friend.link.step) ? <Connecting {...friend} /> : null;
}

function ActionButtons(): JSX.Element | null {
  const step = friendIn(useHud().view)?.link.step;
  return step === "silent" || step === "down" ? (
    <Button sends={{ type: "reconnect" }}>{t.friend.reconnect}</Button>
  ) : null;
}

export const page: ModePage = { Page, ActionButtons };
