import type { App } from "../game";
import type { Store } from "./index";

/**
 * Asks the browser to keep what is stored. Safari agrees only for an installed app, and otherwise erases it after a
 * week away, so a refusal is passed on to the player: once, and never in the middle of a game.
 */
export function keepStorage(
  app: App,
  store: Store,
  manager: Pick<StorageManager, "persist"> | undefined,
): void {
  let isKept: Promise<boolean | undefined> | undefined;
  const stop = app.onView(async ({ screen, unfinished }) => {
    const hasProgress = (screen === "title" || screen === "activity") && store.hasProgress();
    if (hasProgress || unfinished.length > 0)
      isKept ??= Promise.resolve(manager?.persist()).catch(() => false);
    if (!hasProgress) return;
    stop();
    if ((await isKept) || store.wasWarned()) return;
    store.noteWarned();
    app.signal({ type: "notice", notice: { kind: "mayBeErased" } });
  });
}
