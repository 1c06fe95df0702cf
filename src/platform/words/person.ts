/** Whom a sentence is about. */
export interface Person {
  readonly name: string;
  readonly isYou: boolean;
}

/** The means of input last used. Advice is given in its terms. */
export type Means = "mouse" | "touch" | "keys" | "pad" | "typing";
