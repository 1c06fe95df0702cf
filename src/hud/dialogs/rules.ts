import { HOUSE_RULES, RULE_NAMES } from "../../engine";
import type { App } from "../../game";
import { RULE_TITLES, RULE_WORDS, rulesNamed } from "../../text";
import { element, setText } from "../dom";
import { choice } from "./choice";
import { type Dialog, dialog } from "./dialog";

export function rulesDialog(app: App): Dialog {
  const rows = RULE_NAMES.map((rule) => {
    const picker = choice(
      RULE_TITLES[rule],
      HOUSE_RULES[rule],
      (value) => {
        app.send({ type: "set", settings: rulesNamed([value]) });
        show();
      },
      (value) => RULE_WORDS[value][0],
    );
    const meaning = element("p", { class: "meaning", "aria-live": "polite" });
    picker.node.append(meaning);
    return { rule, picker, meaning };
  });

  function show(): void {
    for (const { rule, picker, meaning } of rows) {
      const value = app.view().settings[rule];
      picker.show(value);
      setText(meaning, RULE_WORDS[value][1]);
    }
  }

  return dialog(
    "House rules",
    rows.map(({ picker }) => picker.node),
    show,
  );
}
