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
  presetOf,
  sizeOf,
  waterOn,
} from "../../../engine";
import { variantLink } from "../../../platform/codes";
import { Button, Choice, CopyField, Stepper, shipPicture } from "../../../platform/controls";
import {
  type CustomDraft,
  customDraftOf,
  isSameDraft,
  painted,
  shipCount,
  withoutHiddenLand,
  withShipCount,
} from "../../../platform/settings/settings";
import { variantRefusalText } from "../../text";
import { nextRules } from "../../view";
import { t } from "../../words";
import { useHud } from "../context";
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

interface Props {
  readonly onUse: () => void;
}

/** Whether the draft can be played, and the ways to take it away if it can. */
function Verdict({ shown, onUse }: Props & { readonly shown: CustomDraft }): JSX.Element {
  const { app, view } = useHud();
  const rules = nextRules(view);
  const checked = useAfterPause(shown);
  const fault = useMemo(() => checkVariant({ ...rules, ...checked }), [checked]);

  function use(): void {
    if (checkVariant({ ...rules, ...shown })) return;
    app.send({ type: "set", settings: shown });
    onUse();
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
            text={variantLink(location.href, { ...rules, ...shown })}
          />
        )}
        <Button class="primary" aria-disabled={fault !== undefined} onClick={use}>
          {t.newGame.editor.use}
        </Button>
      </div>
    </div>
  );
}

export function Editor({ onUse }: Props): JSX.Element {
  const { app, view } = useHud();
  const rules = nextRules(view);
  const [original] = useState(() => (presetOf(rules) && view.settings.custom) || customDraftOf(rules));
  const draft = view.settings.draft ?? original;
  const keep = (next: CustomDraft | undefined): void => app.send({ type: "set", settings: { draft: next } });
  const shown = useMemo(() => withoutHiddenLand(draft), [draft]);
  const edit = (change: Partial<CustomDraft>): void => keep({ ...draft, ...change });
  return (
    <>
      <div class="editor-body">
        <div class="chart">
          <LandGrid board={shown} onPaint={(squares, isLand) => keep(painted(draft, squares, isLand))} />
        </div>
        <div class="paint-tools">
          <p id="how-to-paint">
            {t.newGame.editor.howToPaint} <span class="unseen">{t.newGame.editor.keys}</span>
          </p>
          <div>
            <Button onClick={() => edit({ land: [] })}>{t.newGame.editor.clearLand}</Button>
            <Button aria-disabled={isSameDraft(draft, original)} onClick={() => keep(undefined)}>
              {t.newGame.editor.revert}
            </Button>
          </div>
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
                  label={t.newGame.editor.ship(ship, draft.fleet)}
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
      <Verdict shown={shown} onUse={onUse} />
    </>
  );
}
