import type { ModePage } from "../../../../match/hud/context";
import { deviceGrid, deviceRect } from "../../../../platform/layout";
import { patrolIn } from "../../model";
import { seaPanels } from "../layout";
import { Moments } from "./Moments";
import { damageIn, endShown, newsBetween } from "./news";
import { OwnShip } from "./OwnShip";
import { SeaMarks } from "./SeaMarks";

/** Draws over the board, which is the match's own. */
export const draw: NonNullable<ModePage["draw"]> = (effects, { view, screen: { layout, ratio, calm } }) => {
  const [patrol, plan] = [patrolIn(view), layout.boards[1]];
  if (patrol?.screen !== "sea" || !plan) return undefined;
  const grid = deviceGrid(plan.grid, ratio);
  const { picture, hull = layout.panels.status } = seaPanels(layout);
  const ship = picture && new OwnShip(effects.scene, deviceRect(picture, ratio));
  // On a screen with no room for the ship's picture, its hull gauge stands for it.
  const { x, y, width, height } = deviceRect(hull, ratio);
  const gauge = { x: x + width * 0.85, y: y + height / 2 };
  const gun = layout.gun ? { x: layout.gun.x * ratio, y: layout.gun.y * ratio } : gauge;
  const marks = new SeaMarks(effects.scene, grid, ratio, patrol.run.sea);
  const moments = new Moments(effects, grid, gun, calm);
  return {
    show({ view: now }, before) {
      const [old, run] = [before && patrolIn(before.view)?.run, patrolIn(now)?.run];
      if (!run || now === before?.view) return;
      const { flight } = now.match.pauses;
      const { played, shown } = newsBetween(old, run);
      if (old?.shown.sea.log.length !== run.shown.sea.log.length) marks.show(run.shown.sea);
      for (const entry of played) moments.plot(entry, flight);
      for (const entry of shown) moments.outcome(entry, flight);

      const change = old ? run.shown.tally.hull - old.shown.tally.hull : 0;
      const isLost = endShown(run) === "lost";
      if (change !== 0)
        moments.hull(change, ship?.struckAt(damageIn(run)) ?? gauge, ship?.length ?? 0, flight);
      if (!old || change !== 0 || isLost)
        ship?.show(damageIn(run), isLost, old && !calm ? flight : undefined);
    },
    tick(time) {
      ship?.move(time);
      marks.move(time);
    },
  };
};
