import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import {
  checkVariant,
  fleetOf,
  HOUSE_RULES,
  LEAST_SIDE,
  LENGTHS,
  MOST_SHIPS,
  MOST_SIDE,
  sizeOf,
  waterOn,
} from "../../engine";
import { t, variantLink, variantRefusalText } from "../../messages";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { Choice } from "../controls/Choice";
import { CopyField } from "../controls/CopyField";
import { Stepper } from "../controls/Stepper";
import { shipPicture } from "../controls/VariantPicture";
import {
  type CustomDraft,
  customDraftOf,
  painted,
  shipCount,
  withoutHiddenLand,
  withShipCount,
} from "./customDraft";
import { LandGrid } from "./LandGrid";

const ONE_OF_EACH_LENGTH = fleetOf([5, 4, 3, 2, 1]);

/** A tight fleet can take most of a second to check, so the verdict waits for a pause in the editing. */
const PAUSE_MS = 200;

function useAfterPause<T>(value: T): T {
  const [settled, settle] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => settle(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** Whether the draft can be played, and the ways to take it away if it can. */
function Verdict({ shown }: { readonly shown: CustomDraft }): JSX.Element {
  const { app, view, showDialog } = useHud();
  const checked = useAfterPause(shown);
  const fault = useMemo(() => checkVariant({ ...view.settings, ...checked }), [checked]);

  function use(): void {
    if (checkVariant({ ...view.settings, ...shown })) return;
    app.send({ type: "set", settings: shown });
    showDialog("newGame");
  }

  return (
    <div class="card-foot">
      <p class={fault ? "trouble" : "fits"} aria-live="polite">
        {fault
          ? variantRefusalText(fault)
          : t.newGame.editor.fits(checked.fleet.length, sizeOf(checked.fleet), waterOn(checked).length)}
      </p>
      <div class="buttons">
        {!fault && (
          <CopyField
            folded
            label={t.newGame.editor.link}
            action={t.newGame.editor.copyLink}
            text={variantLink(location.href, { ...view.settings, ...shown })}
          />
        )}
        <Button class="primary" aria-disabled={fault !== undefined} onClick={use}>
          {t.newGame.editor.use}
        </Button>
      </div>
    </div>
  );
}

export function Editor(): JSX.Element {
  const { view, customDraft, setCustomDraft } = useHud();
  const draft = useMemo(() => customDraft ?? customDraftOf(view.settings), [customDraft]);
  const shown = useMemo(() => withoutHiddenLand(draft), [draft]);
  const edit = (change: Partial<CustomDraft>): void => setCustomDraft({ ...draft, ...change });
  return (
    <>
      <div class="editor-body">
        <div class="chart">
          <LandGrid
            board={shown}
            onPaint={(squares, isLand) => setCustomDraft(painted(draft, squares, isLand))}
          />
        </div>
        <div class="paint-tools">
          <p id="how-to-paint">
            {t.newGame.editor.howToPaint} <span class="unseen">{t.newGame.editor.keys}</span>
          </p>
          <Button onClick={() => edit({ land: [] })}>{t.newGame.editor.clearLand}</Button>
        </div>
        <div class="editor-fields">
          <div class="sides">
            {(["columns", "rows"] as const).map((side) => (
              <Stepper
                label={t.newGame.editor[side]}
                value={draft[side]}
                least={LEAST_SIDE}
                most={MOST_SIDE}
                onChange={(lines) => edit({ [side]: lines })}
              />
            ))}
          </div>
          <div class="ship-counts">
            {ONE_OF_EACH_LENGTH.map((ship) => {
              const length = LENGTHS[ship];
              return (
                <Stepper
                  label={t.newGame.editor.ship(ship)}
                  value={shipCount(draft, length)}
                  least={0}
                  most={MOST_SHIPS}
                  onChange={(count) => edit(withShipCount(draft, length, count))}
                >
                  <img src={shipPicture(ship)} alt="" style={{ "--length": length }} />
                </Stepper>
              );
            })}
          </div>
          <Choice
            legend={t.rules.title.spacing}
            values={HOUSE_RULES.spacing}
            chosen={draft.spacing}
            nameOf={(spacing) => t.rules.choice[spacing].name}
            onChoose={(spacing) => edit({ spacing })}
          />
        </div>
      </div>
      <Verdict shown={shown} />
    </>
  );
}
