import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../words";
import { useControls } from "./context";

/** Code that is fetched when it is first wanted. */
export interface Loadable<Code> {
  readonly load: () => Promise<Code>;
  /** The code, once it has come. */
  readonly loaded: () => Code | undefined;
}

export function loadable<Code>(fetch: () => Promise<Code>): Loadable<Code> {
  let code: Code | undefined;
  return { load: async () => (code ??= await fetch()), loaded: () => code };
}

export function useLoaded<Code extends object>(
  { load, loaded }: Loadable<Code>,
  isWanted = true,
): Code | "loading" | "notLoaded" {
  const [state, setState] = useState<"loading" | "loaded" | "notLoaded">("loading");
  useEffect(() => {
    if (isWanted && !loaded())
      load().then(
        () => setState("loaded"),
        () => setState("notLoaded"),
      );
  }, [isWanted]);
  return loaded() ?? (state === "notLoaded" ? state : "loading");
}

/** A component of code that is loaded on use. Until that comes it shows nothing, and if it fails the player is told. */
export function lazy<Props extends object>(
  source: Loadable<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  return (props) => {
    const { warn, closeDialog } = useControls();
    const Loaded = useLoaded(source);
    useEffect(() => {
      if (Loaded !== "notLoaded") return;
      closeDialog();
      warn(t.notLoaded);
    }, [Loaded]);
    return typeof Loaded === "string" ? null : <Loaded {...props} />;
  };
}
