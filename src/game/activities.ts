import type { Activity, ActivityLoader, ActivityName } from "./model";

const MODULES: Partial<Record<ActivityName, () => Promise<{ readonly activity: Activity }>>> = {
  assist: () => import("./adviser"),
  puzzle: () => import("./view/puzzleView"),
};

export const loadActivity: ActivityLoader = async (name) => {
  const module = await MODULES[name]?.();
  if (!module) throw new Error(`There is no ${name}.`);
  return module.activity;
};
