export const patrol = { refusal: (reason: string): string => reason };
