import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { HOUSE_RULES, type Rule } from "../../../engine";
import { Choice, classes, useChannel } from "../../../platform/controls";
import type { Refusal } from "../../model";
import { ruleRefusalText } from "../../text";
import { nextRules } from "../../view";
import { t } from "../../words";
import { useHud } from "../context";

/** A rule that the fleet can't be placed under is refused, and the reason takes the place of its meaning. */
export function HouseRuleChoices({ rules }: { readonly rules: readonly Rule[] }): JSX.Element {
  const { app, view } = useHud();
  const [tried, setTried] = useState<Rule>();
  const [refusal, setRefusal] = useState<Refusal>();
  useChannel(app.onRefusal, setRefusal);

  function choose(rule: Rule, value: string): void {
    setTried(rule);
    setRefusal(undefined);
    app.send({ type: "set", settings: { [rule]: value } });
  }

  return (
    <>
      {rules.map((rule) => {
        const problem = rule === tried && refusal && ruleRefusalText(refusal, view);
        return (
          <Choice
            legend={t.rules.title[rule]}
            values={HOUSE_RULES[rule]}
            chosen={nextRules(view)[rule]}
            nameOf={(value) => t.rules.choice[value].name}
            onChoose={(value) => choose(rule, value)}
          >
            <p class={classes("meaning", problem && "trouble")} aria-live="polite">
              {problem || t.rules.choice[nextRules(view)[rule]].meaning}
            </p>
          </Choice>
        );
      })}
    </>
  );
}
