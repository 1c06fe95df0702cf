/** Whether the screen is worked mainly by a finger. */
export const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;
