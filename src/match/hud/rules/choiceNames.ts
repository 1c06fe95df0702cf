import type { Rules } from "../../../engine";
import { categoryOf } from "../../model";
import { houseRuleNames } from "../../text";
import { t } from "../../words";

/** As `houseRuleNames`, but the variant is named even when it is the classic one. */
export const choiceNames = (rules: Rules): readonly string[] => [
  ...(categoryOf(rules) === "classic" ? [t.variant.classic] : []),
  ...houseRuleNames(rules),
];
