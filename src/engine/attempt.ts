/** What comes of asking for something that may be refused. Refusals are values, never exceptions. */
export type Attempt<T, Refusal> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly refusal: Refusal };

export const accept = <T>(value: T): Attempt<T, never> => ({ ok: true, value });
export const refuse = <const Refusal>(refusal: Refusal): Attempt<never, Refusal> => ({ ok: false, refusal });

/** For attempts that only a bug can make fail. */
export function insist<T>(attempt: Attempt<T, unknown>): T {
  if (!attempt.ok) throw new Error(`Unexpected refusal: ${JSON.stringify(attempt.refusal)}`);
  return attempt.value;
}
