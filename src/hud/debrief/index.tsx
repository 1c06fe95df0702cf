import type { JSX } from "preact";
import { useHud } from "../context";
import { lazy, loadable, useLoaded } from "../lazy";

const code = loadable(() => import("./Debrief"));
const Report = lazy(code, ({ Debrief }) => Debrief);

/** The debrief, whose code is fetched as soon as a game ends so that it opens at once. */
export function Debrief(): JSX.Element | undefined {
  const { debrief, allowed } = useHud().view;
  useLoaded(code, allowed.includes("debrief"));
  return debrief && <Report debrief={debrief} />;
}
