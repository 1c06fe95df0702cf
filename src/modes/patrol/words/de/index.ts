export const patrol = { refusal: (reason: string): string => reason };
export { patrolMedals } from "./medals";
export { names } from "./names";
export { patrolEnding, patrolPort } from "./port";
