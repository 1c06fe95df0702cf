import type { Ink } from "../../../match/text";
import type { Topic } from "../../../platform/input";
import type { PatrolView } from "../model";
import { chartText } from "./chart";
import { seaLines } from "./log";
import { rulesText, statusText } from "./status";

/** The reply to a typed question. `status` is read as `ships`. */
export function answerText(what: Exclude<Topic, "help">, patrol: PatrolView, ink?: Ink): string {
  const { run } = patrol;
  if (what === "board") return chartText(patrol, ink);
  if (what === "shots") return seaLines(run.sea, run.tuning).join("\n");
  return what === "rules" ? rulesText(run) : statusText(run);
}
