import { type AnyStateMachine, createActor, fromCallback, type SnapshotFrom } from "xstate";
import type { Activity, ActivityEvent, ActivityInput, ActivityView, RunningActivity } from "../model";

/** Makes an activity of a machine whose input is an `ActivityInput`, and which may emit `refused`. */
export function activityOf<Machine extends AnyStateMachine>(
  machine: Machine,
  viewOf: (snapshot: SnapshotFrom<Machine>) => ActivityView,
): Activity {
  return (input, tell) => {
    const actor = createActor<AnyStateMachine>(machine, { input });
    actor.on("refused", tell);
    actor.subscribe({
      next: (now) =>
        tell({
          type: "activityChanged",
          view: viewOf(now as SnapshotFrom<Machine>),
          takes: (event) => now.can(event),
        }),
      error: () => tell({ type: "activityFailed", cause: "matchFailed" }),
    });
    return actor.start();
  };
}

export interface ActivityRequest extends ActivityInput {
  readonly load: () => Promise<Activity>;
}

/** Loads an activity and runs it, unless the player has left by then. */
export const activity = fromCallback<ActivityEvent, ActivityRequest>(({ input, receive, sendBack }) => {
  let running: RunningActivity | undefined;
  let hasLeft = false;
  receive((event) => running?.send(event));
  input.load().then(
    (start) => {
      if (!hasLeft) running = start(input, sendBack);
    },
    () => sendBack({ type: "activityFailed", cause: "notLoaded" }),
  );
  return () => {
    hasLeft = true;
    running?.stop();
  };
});
