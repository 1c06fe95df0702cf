import type { Store } from "../../platform/storage";
import type { ShellApp } from "../app";
import { documentsOf, WARNED } from "./documents";
import { storedDocuments } from "./transfer";

/**
 * Asks the browser to keep what is stored. Safari agrees only for an installed app, and otherwise erases it after a
 * week away, so a refusal is passed on to the player: once, and only on the title, where no game or run is under way.
 */
export function keepStorage(
  app: ShellApp,
  store: Store,
  manager: Pick<StorageManager, "persist"> | undefined,
): void {
  let isKept: Promise<boolean | undefined> | undefined;
  const stop = app.onView(async ({ screen, unfinished }) => {
    const hasProgress =
      (screen === "title" || screen === "mode") &&
      storedDocuments(store, documentsOf(app.modes)).some(([type, value]) => type.isProgress?.(value));
    if (hasProgress || unfinished.length > 0)
      isKept ??= Promise.resolve(manager?.persist()).catch(() => false);
    if (!hasProgress || screen !== "title") return;
    stop();
    if ((await isKept) || store.read(WARNED)) return;
    store.write(WARNED, true);
    app.signal({ type: "notice", notice: { kind: "mayBeErased" } });
  });
}
