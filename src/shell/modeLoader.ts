import type { ModePage } from "../match/hud/context";
import type { Game } from "../match/model";
import type { View } from "../match/view";
import type { Mode, ModeCode } from "../modes/mode";
import { setLanguage } from "../platform/words/catalogue";

const codes = new Map<Mode, ModeCode>();
const pages = new Map<string, ModePage>();

/** Fetches a mode's machine and words, and its page if there is a screen to show it on. */
export async function loadMode(mode: Mode, withPage: boolean): Promise<void> {
  const [{ code }, shown] = await Promise.all([mode.load(), withPage ? mode.loadPage() : undefined]);
  await setLanguage();
  codes.set(mode, code);
  if (shown) pages.set(mode.name, shown.page);
}

/** Nothing until it has loaded. */
export const codeOf = (mode: Mode): ModeCode | undefined => codes.get(mode);

/** The name that a game has in its mode, such as a mission's. */
export async function titleOf(game: Game, modes: readonly Mode[]): Promise<string | undefined> {
  const mode = modes.find((each) => each.openingOf?.(game));
  if (!mode) return undefined;
  const { code } = await mode.load();
  await setLanguage();
  return code.titleOf?.(game);
}

const NO_PAGE: ModePage = {};

export const pageIn = ({ mode }: View): ModePage => (mode && pages.get(mode.name)) ?? NO_PAGE;
