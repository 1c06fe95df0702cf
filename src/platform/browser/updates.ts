import { createChannel } from "../channel";

// A new build downloads in the background, and then waits to be asked for, so it never arrives in the middle of a game.

const changes = createChannel<boolean>();
let registration: ServiceWorkerRegistration | undefined;
/** Whether a newer build than this page's has taken over, at another tab's wish. */
let isReplaced = false;

export const onUpdateChange = changes.listen;

export const isUpdateReady = (): boolean =>
  isReplaced || Boolean(registration?.waiting && navigator.serviceWorker.controller);

/** With no network, the build that is here stays. */
const lookForUpdate = async (): Promise<unknown> => registration?.update().catch(() => undefined);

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
  // Browsers look only when a page loads, and an installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());

  registration = await workers.register("./sw.js");
  const follow = (): void =>
    registration?.installing?.addEventListener("statechange", () => changes.tell(isUpdateReady()));
  registration.addEventListener("updatefound", follow);
  follow();
  changes.tell(isUpdateReady());
}

/** Tells whether it took over, which it does not if its download fails. */
const activate = (worker: ServiceWorker): Promise<boolean> =>
  new Promise((resolve) => {
    function advance(): void {
      if (worker.state === "installed") worker.postMessage({ type: "SKIP_WAITING" });
      if (worker.state === "activated" || worker.state === "redundant") resolve(worker.state === "activated");
    }
    worker.addEventListener("statechange", advance);
    advance();
  });

/** Fetches the newest build and reloads into it, at the fragment `link` if there is one. Gives false if none can be had. */
export async function update(link?: string): Promise<boolean> {
  if (registration && navigator.serviceWorker.controller) {
    if (!isUpdateReady()) await lookForUpdate();
    const next = registration.installing ?? registration.waiting;
    if (!((next && (await activate(next))) || isReplaced)) return false;
  }
  if (link) history.replaceState(null, "", location.pathname + link);
  location.reload();
  return true;
}
