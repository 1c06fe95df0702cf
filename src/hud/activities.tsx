import type { FunctionComponent, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Attempt } from "../engine";
import type { ActivityName, Command, View } from "../game";
import { t } from "../messages";
import { useHud } from "./context";
import { type Loadable, useLoaded } from "./lazy";

/** What the page needs of an activity. The command box and the line for warnings stay, for its CSS to place. */
export interface ActivityPage {
  readonly Page: FunctionComponent;
  /** Has the first look at a typed line. Nothing leaves it to the usual commands. */
  readonly readLine: (line: string, view: View) => Attempt<Command, string> | undefined;
}

const PAGES: Partial<Record<ActivityName, Loadable<ActivityPage>>> = {};

export const readInActivity: ActivityPage["readLine"] = (line, view) =>
  view.activity && PAGES[view.activity.name]?.loaded()?.readLine(line, view);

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
