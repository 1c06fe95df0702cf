import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { loadable, useLoaded } from "../../../platform/controls";
import { t } from "../../words";
import { useHud } from "../context";

const CODE = loadable(() => import("./Ending"));

/** Fetches the ending while the game is played. Without it, the boards have every button that is needed. */
export function LazyEnding(): JSX.Element | null {
  const { app, view, warn } = useHud();
  const { screen, match, ending } = view;
  const code = useLoaded(CODE, screen === "match" && match.seating !== "watch");
  const isMissing = ending !== undefined && code === "notLoaded";
  useEffect(() => {
    if (!isMissing) return;
    app.send({ type: "seeBoards" });
    warn(t.notLoaded);
  }, [isMissing]);
  return ending && typeof code !== "string" ? <code.Ending key={match.id} ending={ending} /> : null;
}
