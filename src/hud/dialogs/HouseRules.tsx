import type { JSX } from "preact";
import { HOUSE_RULES, RULE_NAMES } from "../../engine";
import { RULE_TITLES, RULE_WORDS, t } from "../../messages";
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
          legend={RULE_TITLES[rule]}
          values={HOUSE_RULES[rule]}
          chosen={view.settings[rule]}
          nameOf={(value) => RULE_WORDS[value][0]}
          onChoose={(value) => app.send({ type: "set", settings: { [rule]: value } })}
        >
          <p class="meaning" aria-live="polite">
            {RULE_WORDS[view.settings[rule]][1]}
          </p>
        </Choice>
      ))}
    </Dialog>
  );
}
