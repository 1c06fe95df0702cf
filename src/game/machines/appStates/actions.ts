import type { MatchSnapshot } from "../matchMachine";

// Actions, with their parameters, that several states take.

export const hangUp = { type: "hangUp", params: { always: true } } as const;
export const hangUpOnOthers = { type: "hangUp", params: { always: false } } as const;
export const reportFailure = { type: "addNotice", params: { kind: "matchFailed" } } as const;

const snapshotIn = ({ event }: { event: { snapshot: MatchSnapshot } }): MatchSnapshot => event.snapshot;
export const noteMatch = { type: "noteMatch", params: snapshotIn } as const;
