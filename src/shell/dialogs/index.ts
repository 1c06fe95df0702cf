import type { FunctionComponent } from "preact";
import type { DialogName } from "../../match/hud/context";
import { lazy, loadable } from "../../platform/controls";
import { Languages } from "../title/Languages";
import { Menu, Resign } from "./Menu";

const onUse = (fetch: () => Promise<FunctionComponent>): FunctionComponent => lazy(loadable(fetch));

/** All but the smallest are loaded on use. */
export const DIALOGS: Readonly<Record<Exclude<DialogName, "mode">, FunctionComponent>> = {
  menu: Menu,
  help: onUse(async () => (await import("./Help")).Help),
  settings: onUse(async () => (await import("./Settings")).Settings),
  watch: onUse(async () => (await import("./Watch")).Watch),
  records: onUse(async () => (await import("./Records")).Records),
  resign: Resign,
  newGame: onUse(async () => (await import("./NewGame")).NewGame),
  arcade: onUse(async () => (await import("./Arcade")).Arcade),
  friends: onUse(async () => (await import("./Friends")).Friends),
  languages: Languages,
};
