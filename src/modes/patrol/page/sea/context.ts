import { useMemo } from "preact/hooks";
import { type PlacedShip, placeAt } from "../../../../engine";
import { type Pointing, placementInHand } from "../../../../match/cursor";
import { useHud } from "../../../../match/hud/context";
import { type PatrolView, patrolIn, type RunView } from "../../model";
import { type Tip, tipIn } from "../../tips";

export function usePatrol(): PatrolView {
  const patrol = patrolIn(useHud().view);
  if (!patrol) throw new Error("This component belongs inside a patrol.");
  return patrol;
}

export function useTip(): Tip | undefined {
  const { run, isFirst } = usePatrol();
  const { sea } = run.shown;
  return useMemo(
    () => (isFirst ? tipIn([...run.past, sea]) : undefined),
    [isFirst, run.id, sea.course.sea, sea.log.length],
  );
}

/** The ship that is laid on the board, or held over it. */
export function plotAimed(pointing: Pointing, { sea }: RunView): PlacedShip | undefined {
  const placement = placementInHand(pointing, sea.course.variant);
  return pointing.hand && placement ? placeAt(pointing.hand.ship, placement) : pointing.laid;
}
