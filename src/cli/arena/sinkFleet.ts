import {
  type Attempt,
  answerTo,
  type Chart,
  type Fleet,
  type FleetRules,
  type Square,
  shipsAfloat,
} from "../../engine";

export interface ShotsFired<Fault> {
  readonly chart: Chart;
  readonly fault?: Fault;
}

/** Answers one shooter until the fleet is sunk, or until the shooter fails. The shooter sees only its chart. */
export async function sinkFleet<Fault>(
  fleet: Fleet,
  rules: FleetRules,
  aim: (chart: Chart) => Attempt<readonly Square[], Fault> | Promise<Attempt<readonly Square[], Fault>>,
): Promise<ShotsFired<Fault>> {
  let chart: Chart = [];
  while (shipsAfloat(chart, rules).length > 0) {
    const call = await aim(chart);
    if (!call.ok) return { chart, fault: call.refusal };
    for (const square of call.value)
      chart = [...chart, { square, answer: answerTo(fleet, chart, square, rules) }];
  }
  return { chart };
}
