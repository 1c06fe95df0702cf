import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ActivityName, View } from "../game";
import { t } from "../messages";
import type { ActivityPage } from "./activityPage";
import { useHud } from "./context";
import { type Loadable, loadable, useLoaded } from "./lazy";

const PAGES: Partial<Record<ActivityName, Loadable<ActivityPage>>> = {
  assist: loadable(() => import("./adviser")),
  puzzle: loadable(() => import("./puzzle")),
};

export const pageIn = ({ activity }: View): ActivityPage | undefined =>
  activity && PAGES[activity.name]?.loaded();

export const readInActivity: ActivityPage["readLine"] = (line, view) => pageIn(view)?.readLine(line, view);

function Loaded({ page }: { readonly page: Loadable<ActivityPage> }): JSX.Element | null {
  const { app, view, warn } = useHud();
  const code = useLoaded(page);
  useEffect(() => {
    if (code !== "notLoaded") return;
    app.send({ type: "quit" });
    warn(t.notLoaded);
  }, [code]);
  return typeof code === "string" || !view.activity?.view ? null : <code.Page />;
}

/** The open activity's page, once both it and its machine have loaded. */
export function OpenActivity(): JSX.Element | undefined {
  const name = useHud().view.activity?.name;
  const page = name && PAGES[name];
  return page && <Loaded key={name} page={page} />;
}

function LoadedButtons({ page }: { readonly page: Loadable<ActivityPage> }): JSX.Element | null {
  const code = useLoaded(page);
  return typeof code === "string" || !code.Buttons ? null : <code.Buttons />;
}

export function ActivityButtons(): JSX.Element | undefined {
  const name = useHud().view.activity?.name;
  const page = name && PAGES[name];
  return page && <LoadedButtons key={name} page={page} />;
}
