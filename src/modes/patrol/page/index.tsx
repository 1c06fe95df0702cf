import type { FunctionComponent, JSX } from "preact";
import { type ModePage, useHud } from "../../../match/hud/context";
import { useNewScreen } from "../../../platform/controls";
import { type PatrolView, patrolIn } from "../model";
import { patrolLayout } from "./layout";
import { Sea } from "./sea";

const SCREENS: Readonly<Partial<Record<PatrolView["screen"], FunctionComponent>>> = {
  sea: Sea,
};

function Page(): JSX.Element | undefined {
  const screen = patrolIn(useHud().view)?.screen;
  const Screen = screen && SCREENS[screen];
  useNewScreen(screen);
  return Screen && <Screen />;
}

export const page: ModePage = {
  Page,
  hasOwnControls: true,
  layout: patrolLayout,
};
