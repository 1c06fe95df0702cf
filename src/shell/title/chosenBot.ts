import { useLayoutEffect, useState } from "preact/hooks";
import { botFaced } from "../../match/model";
import type { BotName } from "../../platform/opponents";
import type { AppView } from "../view";

const FIRST_BOT: BotName = "lieutenant";

/** A mission's enemy was not the player's choice, so it doesn't count. */
function lastBot({ unfinished, records }: AppView): BotName {
  const games = [...unfinished, ...records.recent].filter(({ category }) => category !== "campaign");
  return games.map(({ players }) => botFaced(players)).find(Boolean) ?? FIRST_BOT;
}

/** Whom Play starts a game against: the bot last picked or faced. */
export function useChosenBot(view: AppView): readonly [BotName, (bot: BotName) => void] {
  const [chosen, choose] = useState<BotName>();
  const faced = view.screen === "match" && !view.mode ? botFaced(view.match.players) : undefined;
  useLayoutEffect(() => {
    if (faced) choose(faced);
  }, [faced]);
  return [chosen ?? lastBot(view), choose];
}
