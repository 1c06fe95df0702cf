import type { ModePage } from "../../../match/hud/context";

export const page: ModePage = {};
