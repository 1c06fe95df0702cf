import { SAVE } from "../../src/match/documents/save";

/** Puts a table on the game that was saved last, as a reload of its page would. */
export function reloaded(table, store) {
  const [latest] = store.all(SAVE);
  if (latest) table.app.signal({ type: "reopen", id: latest.game.id });
  return table;
}
