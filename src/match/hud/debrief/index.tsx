import type { JSX } from "preact";
import { lazy, loadable, useLoaded } from "../../../platform/controls";
import { useHud } from "../context";

const code = loadable(async () => (await import("./Debrief")).Debrief);
const Report = lazy(code);

/** The debrief, whose code is fetched as soon as a game ends so that it opens at once. */
export function Debrief(): JSX.Element | undefined {
  const { debrief, allowed } = useHud().view;
  useLoaded(code, allowed.includes("debrief"));
  return debrief && <Report debrief={debrief} />;
}
