/** Presses closer together than this are one run, made without looking. */
const RUN_MS = 900;

/**
 * Keeps a run of presses on one button from landing on the buttons that take its place. Call the result when they
 * appear.
 */
export function pressGuard(pressed: HTMLElement, successors: readonly HTMLElement[]): () => void {
  let pressedAt = -Infinity;
  const rest = (isResting: boolean): void => {
    for (const node of successors) node.ariaDisabled = isResting ? "true" : null;
  };
  pressed.addEventListener(
    "click",
    () => {
      pressedAt = performance.now();
    },
    true,
  );
  for (const node of successors)
    node.addEventListener("click", (event) => node.ariaDisabled && event.stopImmediatePropagation(), true);

  return () => {
    if (performance.now() - pressedAt > RUN_MS) return;
    rest(true);
    setTimeout(() => rest(false), RUN_MS);
  };
}
