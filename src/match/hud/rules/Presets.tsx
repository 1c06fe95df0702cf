import type { JSX } from "preact";
import { CLASSIC, PRESETS, type Preset, presetOf, presetRules } from "../../../engine";
import { classes, VariantPicture } from "../../../platform/controls";
import { type CustomDraft, withoutHiddenLand } from "../../../platform/settings/settings";
import { changedRuleNames } from "../../text";
import { nextRules } from "../../view";
import { t } from "../../words";
import { useHud } from "../context";
import { sampleFleet } from "./sampleFleet";

const sizeText = ({ columns, rows, fleet }: CustomDraft): string =>
  t.newGame.size(columns, rows, fleet.length);

function Caption({ of, size }: { readonly of: Preset | "custom"; readonly size: string }): JSX.Element {
  return (
    <>
      <strong>{t.variant[of]}</strong> <small>{size}</small> <span class="about">{t.newGame.about[of]}</span>
    </>
  );
}

/** A card for each preset, and one that opens the editor. */
export function Presets({ onEdit }: { readonly onEdit: () => void }): JSX.Element {
  const { app, view } = useHud();
  const settings = nextRules(view);
  const kept = view.settings.draft ?? view.settings.custom;
  const chosen = presetOf(settings) ?? "custom";
  const isCustom = chosen === "custom";
  const brought = isCustom ? [] : changedRuleNames({ ...CLASSIC, ...presetRules(chosen) });

  return (
    <fieldset class="preset-group">
      <legend>{t.newGame.board}</legend>
      <div class="presets">
        {PRESETS.map((preset) => {
          const rules = { ...CLASSIC, ...presetRules(preset) };
          return (
            <label key={preset} class={classes("preset", preset === chosen && "chosen")}>
              <input
                type="radio"
                name="preset"
                autofocus={preset === chosen}
                checked={preset === chosen}
                onChange={() => app.send({ type: "set", preset, settings: {} })}
              />
              <span class="chart">
                <VariantPicture isSmall board={rules} ships={sampleFleet(rules)} />
              </span>
              <Caption of={preset} size={sizeText(rules)} />
            </label>
          );
        })}
        <button
          type="button"
          class={classes("preset unframed", isCustom ? "chosen" : "blank")}
          aria-current={isCustom}
          autofocus={isCustom}
          onClick={onEdit}
        >
          <span class="chart">
            {isCustom ? (
              <VariantPicture isSmall board={settings} ships={sampleFleet(settings)} />
            ) : (
              <VariantPicture board={withoutHiddenLand(kept ?? CLASSIC)} />
            )}
          </span>
          <Caption
            of="custom"
            size={isCustom ? sizeText(settings) : kept ? sizeText(kept) : t.newGame.design}
          />
        </button>
      </div>
      <p class="meaning about-chosen" aria-hidden="true">
        {t.newGame.about[chosen]}
      </p>
      {brought.length > 0 && <p class="meaning">{t.newGame.brings(brought)}</p>}
    </fieldset>
  );
}
