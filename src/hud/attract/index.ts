import { lazy, loadable } from "../lazy";

export const Attract = lazy(
  loadable(() => import("./Attract")),
  (code) => code.Attract,
);
