import type { FunctionComponent, JSX } from "preact";
import { type ModePage, useHud } from "../../../match/hud/context";
import { useNewScreen } from "../../../platform/controls";
import { type PatrolView, patrolIn } from "../model";
import { weaponsLeft } from "../rules/sea";
import { Between } from "./between/Between";
import { Ending } from "./ending/Ending";
import { patrolLayout } from "./layout";
import { Port } from "./port/Port";
import { draw } from "./scene";
import { FlagshipEntrance } from "./scene/FlagshipEntrance";
import { sounds, tension } from "./scene/sounds";
import { Sea } from "./sea";
import { SeaBarButtons } from "./sea/Buttons";
import { Guidance } from "./sea/Guidance";
import { typing } from "./typing";

const SCREENS: Readonly<Partial<Record<PatrolView["screen"], FunctionComponent>>> = {
  port: Port,
  sea: Sea,
  ending: Ending,
  between: Between,
};

function Page(): JSX.Element | undefined {
  const screen = patrolIn(useHud().view)?.screen;
  const Screen = screen && SCREENS[screen];
  useNewScreen(screen);
  return (
    <>
      {Screen && <Screen />}
      <FlagshipEntrance />
    </>
  );
}

export const page: ModePage = {
  Page,
  hasOwnControls: true,
  Guidance,
  BarButtons: SeaBarButtons,
  layout: patrolLayout,
  draw,
  sounds,
  tension,
  readyWeapons(view) {
    const run = patrolIn(view)?.run;
    return run
      ? weaponsLeft(run.sea, run.tuning).flatMap(({ weapon, left }) => (left > 0 ? weapon : []))
      : [];
  },
  ...typing,
};
