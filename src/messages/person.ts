/** Whom a sentence is about. */
export interface Person {
  readonly name: string;
  readonly isYou: boolean;
}
