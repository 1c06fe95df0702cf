import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { CHARGES, PRICES, SEATS, type Seat } from "../../engine";
import { focusBoard } from "../../platform/browser/focus";
import { Button, classes, Panel, WeaponIcon } from "../../platform/controls";
import { personAt } from "../text";
import type { MatchView } from "../view";
import { t } from "../words";
import { useHud } from "./context";

function Pips({ count, lit }: { readonly count: number; readonly lit: number }): JSX.Element {
  return (
    <span class="pips">
      {Array.from({ length: count }, (_, i) => (
        <i class={classes(i < lit && "lit")} />
      ))}
    </span>
  );
}

function Charges({ seat }: { readonly seat: Seat }): JSX.Element {
  const { match } = useHud().view;
  const charges = match.charges[seat];
  const before = useRef(charges);
  const gain = useMemo(() => charges - before.current, [charges]);
  before.current = charges;
  const { name } = personAt(match, seat);
  return (
    <div class="charges" data-seat={seat} role="img" aria-label={t.chargesOf(name, charges)}>
      <span class="holder">{name}</span>
      <Pips count={CHARGES.most} lit={charges} />
      {gain > 0 && <b key={charges}>+{gain}</b>}
    </div>
  );
}

/** Never disabled, so that pressing one that isn't ready says what it is waiting for. */
function WeaponButton({ weapon, fault }: MatchView["weapons"][number]): JSX.Element {
  const { cursor, view, pointing } = useHud();
  const { seating, active, charges } = view.match;
  const { name, effect } = t.weapon[weapon];
  const isArmed = pointing.armed?.weapon === weapon;
  useLayoutEffect(() => {
    // From the keyboard, the Enter that chooses a weapon leaves the next Enter on the board.
    if (isArmed && document.activeElement?.matches(".weapon:focus-visible")) focusBoard();
  }, [isArmed]);
  return (
    <Button
      class={classes("weapon", !fault && "ready")}
      aria-label={name}
      aria-pressed={isArmed}
      aria-disabled={fault !== undefined}
      title={`${effect} ${t.charges(PRICES[weapon])}.`}
      onClick={() => cursor.arm(weapon)}
    >
      <span class="weapon-name">{name}</span>
      <WeaponIcon weapon={weapon} />
      <Pips count={PRICES[weapon]} lit={charges[seating === "solo" ? 0 : active]} />
    </Button>
  );
}

/** Both sides' charges, and the weapons that they buy. */
export function Arsenal(): JSX.Element {
  const { view, layout } = useHud();
  const { seating, phase, weapons } = view.match;
  return (
    <Panel class="arsenal" area={layout.panels.weapons} hidden={phase === "over"}>
      <div class="meters">
        {SEATS.map((seat) => (
          <Charges seat={seat} />
        ))}
      </div>
      {seating !== "watch" && weapons.map((each) => <WeaponButton {...each} />)}
    </Panel>
  );
}
