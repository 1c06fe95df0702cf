import type { JSX } from "preact";
import { SEATS, withSeat } from "../../engine";
import { MEMORY } from "../../match/documents/memory";
import { memoryText } from "../../match/text";
import { isUsingPad } from "../../platform/browser/padUse";
import { Button, Choice, Dialog, UnsavedNote, VERBATIM } from "../../platform/controls";
import { SETTINGS } from "../../platform/settings/document";
import { type Settings as Choices, MAX_NAME_LENGTH, MOTIONS, PACES } from "../../platform/settings/settings";
import { useShell } from "../page/context";
import { t } from "../words";
import { Backup } from "./Backup";

function AdmiralsMemory(): JSX.Element {
  const { memory, allowed } = useShell().view;
  const isErased = memory.games === 0;
  return (
    <fieldset>
      <legend>{t.settings.memory}</legend>
      <div class="card-head">
        <p aria-live="polite">{memoryText(memory)}</p>
        {(!isErased || allowed.includes("undo")) && (
          <Button sends={{ type: isErased ? "undo" : "forget" }}>
            {isErased ? t.button.undo : t.settings.erase}
          </Button>
        )}
      </div>
      <UnsavedNote what={MEMORY} />
    </fieldset>
  );
}

export function Settings(): JSX.Element {
  const { app, view } = useShell();
  const { pace, muted, vibration, motion, names } = view.settings;
  const set = (settings: Partial<Choices>): void => app.send({ type: "set", settings });
  return (
    <Dialog title={t.title.settings}>
      <UnsavedNote what={SETTINGS} />
      <Choice
        legend={t.settings.pace}
        values={PACES}
        chosen={pace}
        nameOf={(each) => t.pace[each]}
        onChoose={(each) => set({ pace: each })}
      />
      <Choice
        legend={t.settings.sound}
        values={["on", "off"]}
        chosen={muted ? "off" : "on"}
        nameOf={(each) => t.settings[each]}
        onChoose={(each) => set({ muted: each === "off" })}
      />
      {(["volume", "music"] as const).map((kind) => (
        <label class="field">
          <span>{t.settings[kind]}</span>
          <input
            type="range"
            min={0}
            max={100}
            step={5}
            value={view.settings[kind] * 100}
            onInput={({ currentTarget }) => set({ [kind]: currentTarget.valueAsNumber / 100 })}
          />
        </label>
      ))}
      {(isUsingPad() || ("vibrate" in navigator && navigator.maxTouchPoints > 0)) && (
        <Choice
          legend={t.settings.vibration}
          values={["on", "off"]}
          chosen={vibration ? "on" : "off"}
          nameOf={(each) => t.settings[each]}
          onChoose={(each) => set({ vibration: each === "on" })}
        />
      )}
      <Choice
        legend={t.settings.motion}
        values={MOTIONS}
        chosen={motion}
        nameOf={(each) => t.settings[each]}
        onChoose={(each) => set({ motion: each })}
      />
      <fieldset>
        <legend>{t.settings.names}</legend>
        <div class="names">
          {SEATS.map((seat) => (
            <input
              type="text"
              {...VERBATIM}
              class="line"
              maxLength={MAX_NAME_LENGTH}
              placeholder={t.player.unnamed(seat + 1)}
              aria-label={t.settings.nameOf(seat + 1)}
              key={view.imported}
              defaultValue={names[seat]}
              onInput={({ currentTarget }) =>
                set({ names: withSeat(names, seat, currentTarget.value.slice(0, MAX_NAME_LENGTH).trim()) })
              }
            />
          ))}
        </div>
      </fieldset>
      <AdmiralsMemory />
      <Backup />
    </Dialog>
  );
}
