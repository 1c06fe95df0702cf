import type { AdviserView } from "../model";
import { type Waters, watersOf } from "./matchView";
import type { View } from "./view";

export const adviserIn = ({ activity }: View): AdviserView | undefined =>
  activity?.view?.name === "assist" ? activity.view : undefined;

export const advisedWaters = ({ hunt: { chart, rules }, odds }: AdviserView): Waters =>
  watersOf(chart, [], rules, undefined, odds && { odds, chart });
