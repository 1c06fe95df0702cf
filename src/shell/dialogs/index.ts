import type { FunctionComponent } from "preact";
import type { DialogName } from "../../match/hud/context";
import { lazy, loadable } from "../../platform/controls";
import { Friends } from "../title/Friends";
import { Languages } from "../title/Languages";
import { Arcade } from "./Arcade";
import { Help } from "./Help";
import { HouseRules } from "./HouseRules";
import { Menu, Resign } from "./Menu";
import { Watch } from "./Watch";

/** The larger ones are loaded on use. */
export const DIALOGS: Readonly<Record<Exclude<DialogName, "mode">, FunctionComponent>> = {
  menu: Menu,
  help: Help,
  settings: lazy(loadable(async () => (await import("./Settings")).Settings)),
  watch: Watch,
  rules: HouseRules,
  records: lazy(loadable(async () => (await import("./Records")).Records)),
  resign: Resign,
  newGame: lazy(loadable(async () => (await import("./NewGame")).NewGame)),
  arcade: Arcade,
  friends: Friends,
  languages: Languages,
};
