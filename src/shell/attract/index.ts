import { lazy, loadable } from "../../platform/controls";

export const Attract = lazy(loadable(async () => (await import("./Attract")).Attract));
