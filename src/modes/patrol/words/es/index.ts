export { atSea } from "./atSea";
export { between } from "./between";
export { lines } from "./lines";
export { patrolMedals } from "./medals";
export { names } from "./names";
export { patrolEnding, patrolPort } from "./port";
export { run } from "./run";
