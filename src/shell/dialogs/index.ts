import type { FunctionComponent } from "preact";
import type { DialogName } from "../../match/hud/context";
import { Friends } from "../title/Friends";
import { Languages } from "../title/Languages";
import { Arcade } from "./Arcade";
import { Help } from "./Help";
import { HouseRules } from "./HouseRules";
import { Menu } from "./Menu";
import { NewGame } from "./NewGame";
import { Records } from "./Records";
import { Resign } from "./Resign";
import { Settings } from "./Settings";
import { Watch } from "./Watch";

export const DIALOGS: Readonly<Record<Exclude<DialogName, "mode">, FunctionComponent>> = {
  menu: Menu,
  help: Help,
  settings: Settings,
  watch: Watch,
  rules: HouseRules,
  records: Records,
  resign: Resign,
  newGame: NewGame,
  arcade: Arcade,
  friends: Friends,
  languages: Languages,
};
