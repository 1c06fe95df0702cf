import type { JSX } from "preact";
import { CLASSIC, PRESETS, type Preset, presetOf, presetRules, type Rules } from "../../engine";

import { t } from "../../messages";
import { useHud } from "../context";
import { classes } from "../controls/Panel";
import { VariantPicture } from "../controls/VariantPicture";
import { customDraftOf, withoutHiddenLand } from "./customDraft";
import { sampleFleet } from "./sampleFleet";

const sizeText = ({ columns, rows, fleet }: Rules): string => t.newGame.size(columns, rows, fleet.length);

function Caption({
  category,
  size,
}: {
  readonly category: Preset | "custom";
  readonly size: string;
}): JSX.Element {
  return (
    <>
      <strong>{t.variant[category]}</strong> <small>{size}</small>{" "}
      <span class="about">{t.newGame.about[category]}</span>
    </>
  );
}

/** A card for each preset, and one that opens the editor. */
export function Presets(): JSX.Element {
  const { app, view, showDialog, customDraft, setCustomDraft } = useHud();
  const { settings } = view;
  const chosen = presetOf(settings) ?? "custom";
  const isCustom = chosen === "custom";

  function choose(preset: Preset): void {
    // A custom variant that came by a link would otherwise be lost.
    if (isCustom && !customDraft) setCustomDraft(customDraftOf(settings));
    app.send({ type: "set", preset, settings: {} });
  }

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
                onChange={() => choose(preset)}
              />
              <span class="chart">
                <VariantPicture board={rules} ships={sampleFleet(rules)} />
              </span>
              <Caption category={preset} size={sizeText(rules)} />
            </label>
          );
        })}
        <button
          type="button"
          class={classes("preset", isCustom ? "chosen" : "blank")}
          aria-current={isCustom}
          autofocus={isCustom}
          onClick={() => showDialog("editor")}
        >
          <span class="chart">
            {isCustom ? (
              <VariantPicture board={settings} ships={sampleFleet(settings)} />
            ) : (
              <VariantPicture board={withoutHiddenLand(customDraft ?? CLASSIC)} />
            )}
          </span>
          <Caption category="custom" size={isCustom ? sizeText(settings) : t.newGame.design} />
        </button>
      </div>
      <p class="meaning about-chosen" aria-hidden="true">
        {t.newGame.about[chosen]}
      </p>
    </fieldset>
  );
}
