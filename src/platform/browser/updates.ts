import { createChannel } from "../channel";

// A new build downloads in the background, and then waits to be asked for, so it never arrives in the middle of a game.

const changes = createChannel<boolean>();
let registration: ServiceWorkerRegistration | undefined;
/** Whether a newer build than this page's has taken over, at another tab's wish. */
let isReplaced = false;
/** The last link that was opened here, which the newer build may be able to read. */
let lastLink: string | undefined;

export const onUpdateChange = changes.listen;

export const isUpdateReady = (): boolean =>
  isReplaced || Boolean(registration?.waiting && navigator.serviceWorker.controller);

function noteLink(address: string): void {
  if (!address.includes("#")) return;
  lastLink = address;
  registration?.update().catch(() => undefined);
}

/** Where service workers are missing or blocked, as on plain http, the game just needs its network. */
export async function watchForUpdates(workers: ServiceWorkerContainer): Promise<void> {
  let wasControlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    isReplaced = wasControlled;
    wasControlled = true;
    changes.tell(isUpdateReady());
  });
  // The old build's files go with it. Every move is saved, so a reload loses nothing.
  addEventListener("vite:preloadError", () => isReplaced && location.reload());
  noteLink(location.href);
  addEventListener("hashchange", ({ newURL }) => noteLink(newURL));

  registration = await workers.register("./sw.js");
  const follow = (): void =>
    registration?.installing?.addEventListener("statechange", () => changes.tell(isUpdateReady()));
  registration.addEventListener("updatefound", follow);
  follow();
  changes.tell(isUpdateReady());
}

/** Reloads into the newest build. With `retriesLink`, it opens the link that this one refused. */
export function update(retriesLink: boolean): void {
  function reload(): void {
    if (retriesLink && lastLink) history.replaceState(null, "", lastLink);
    location.reload();
  }
  if (registration?.waiting) {
    navigator.serviceWorker.addEventListener("controllerchange", reload);
    registration.waiting.postMessage({ type: "SKIP_WAITING" });
  } else reload();
}
