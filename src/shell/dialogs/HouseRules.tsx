import type { JSX } from "preact";
import { HouseRuleChoices } from "../../match/hud/rules/HouseRuleChoices";
import { Dialog, UnsavedNote } from "../../platform/controls";
import { SETTINGS } from "../../platform/settings/document";
import { t } from "../words";

export function HouseRules(): JSX.Element {
  return (
    <Dialog title={t.title.rules}>
      <UnsavedNote what={SETTINGS} />
      <HouseRuleChoices />
    </Dialog>
  );
}
