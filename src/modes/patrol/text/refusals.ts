import type { Refusal } from "../../../match/model";
import type { CommandRefusal } from "../actions";
import type { Patrol } from "../rules/patrol";
import { t } from "../words";

/** The match's own refusals pass as they are. */
export function patrolRefusalText(refusal: CommandRefusal, _patrol: Patrol): Refusal {
  return { reason: refusal.reason, text: t.patrol.refusal(refusal.reason) };
}
