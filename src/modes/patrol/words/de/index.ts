export const patrol = { refusal: (reason: string): string => reason };
export { names } from "./names";
