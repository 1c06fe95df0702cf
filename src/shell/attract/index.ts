import { lazy, loadable } from "../../platform/controls";

export const Attract = lazy(
  loadable(() => import("./Attract")),
  (code) => code.Attract,
);
