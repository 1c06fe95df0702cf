import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isLaneWeapon, unexplored, type Weapon } from "../../../../engine";
import { isMovingShip, launchAimed } from "../../../../match/cursor";
import { useHud } from "../../../../match/hud/context";
import { commandLine, focus, focusBoard } from "../../../../platform/browser/focus";
import { isUsingKeys } from "../../../../platform/browser/pressGuard";
import { Button, classes, WeaponIcon } from "../../../../platform/controls";
import { patrolIn } from "../../model";
import { faultInPlot } from "../../rules/battle";
import { rightPlotOutcome } from "../../rules/scoring";
import { chartOf, weaponsLeft } from "../../rules/sea";
import { plotFaultText } from "../../text/refusals";
import { t } from "../../words";
import { plotAimed, usePatrol } from "./context";

/** From the keyboard, the next Enter belongs on the board. */
function returnToBoard(): void {
  if (isUsingKeys()) requestAnimationFrame(focusBoard);
}

function WeaponButton({ weapon, left }: { readonly weapon: Weapon; readonly left: number }): JSX.Element {
  const { cursor, warn } = useHud();
  const { name, effect } = t.weapon[weapon];
  function arm(): void {
    if (left === 0) warn(t.lines.refusal.weaponUsedUp);
    else cursor.arm(weapon);
    returnToBoard();
  }
  return (
    <Button
      class="sea-weapon"
      aria-label={`${name}, ${t.atSea.usesLeft(left)}`}
      aria-disabled={left === 0}
      title={effect}
      onClick={arm}
    >
      <WeaponIcon weapon={weapon} />
      <span>{name}</span>
      <b>×{left}</b>
    </Button>
  );
}

/** The weapons; or, with a ship or a weapon in hand, what can be done with it. */
export function SideButtons(): JSX.Element {
  const { cursor, pointing } = useHud();
  const { sea, tuning } = usePatrol().run;
  const { armed } = pointing;
  if (!armed && !isMovingShip(pointing))
    return (
      <>
        {weaponsLeft(sea, tuning).map(({ weapon, left }) => (
          <WeaponButton weapon={weapon} left={left} />
        ))}
      </>
    );
  function cancel(): void {
    cursor.release();
    returnToBoard();
  }
  return (
    <>
      {(!armed || isLaneWeapon(armed.weapon)) && <Button onClick={cursor.turn}>{t.button.turn}</Button>}
      <Button onClick={cancel}>{t.button.cancel}</Button>
    </>
  );
}

/** The one amber button: Plot while a ship is out of the dock, and otherwise Fire. */
export function MainButton(): JSX.Element {
  const { app, cursor, pointing, warn } = useHud();
  const { run } = usePatrol();
  const { variant } = run.sea.course;
  const { square, laid } = pointing;
  const plot = plotAimed(pointing, run);
  const fault = plot && faultInPlot(run.sea, plot);
  const launch = launchAimed(pointing, variant);
  const target = square && unexplored(chartOf(run.sea), variant).includes(square) ? square : undefined;
  useLayoutEffect(() => {
    if (laid && isUsingKeys()) focus(".sea-main");
  }, [laid]);

  function press(): void {
    const line = commandLine();
    if (line?.value.trim()) line.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    else if (run.stage !== "sea") app.signal({ type: "skip" });
    else if (fault) warn(plotFaultText(fault));
    else if (plot) {
      app.send({ type: "plot", ship: plot.ship, placement: plot });
      returnToBoard();
    } else if (pointing.hand) warn(t.atSea.carry.touch);
    else if (square && (launch || target)) cursor.choose(square);
    else warn(t.match.pickSquare);
  }

  function label(): string {
    if (plot && !fault)
      return t.atSea.plotFor(t.number(rightPlotOutcome(run, plot).change.points * run.tally.multiplier));
    if (isMovingShip(pointing)) return t.atSea.plot;
    if (launch) return t.launchButton(launch);
    return target ? t.button.fireAt(t.square(target)) : t.button.fire;
  }

  const isReady = isMovingShip(pointing) ? plot && !fault : launch || target;
  return (
    <Button class={classes("primary sea-main", !isReady && "dim")} onClick={press}>
      {label()}
    </Button>
  );
}

/** A narrow screen has no other place for them. */
export function SeaBarButtons(): JSX.Element | null {
  const { view, layout } = useHud();
  return patrolIn(view)?.screen === "sea" && layout.form !== "wide" ? (
    <>
      <SideButtons />
      <MainButton />
    </>
  ) : null;
}
