import type { JSX } from "preact";
import { HOUSE_RULES, RULE_NAMES } from "../../engine";
import { t } from "../../messages";
import { useHud } from "../context";
import { Choice } from "../controls/Choice";
import { Dialog } from "../controls/Dialog";
import { Unsaved } from "../controls/Unsaved";

export function HouseRules(): JSX.Element {
  const { app, view } = useHud();
  return (
    <Dialog title={t.title.rules}>
      <Unsaved what="settings" />
      {RULE_NAMES.map((rule) => (
        <Choice
          legend={t.rules.title[rule]}
          values={HOUSE_RULES[rule]}
          chosen={view.settings[rule]}
          nameOf={(value) => t.rules.choice[value].name}
          onChoose={(value) => app.send({ type: "set", settings: { [rule]: value } })}
        >
          <p class="meaning" aria-live="polite">
            {t.rules.choice[view.settings[rule]].meaning}
          </p>
        </Choice>
      ))}
    </Dialog>
  );
}
