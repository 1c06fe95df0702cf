import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { MissionView } from "../../game";
import { t } from "../../messages";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { loadable, useLoaded } from "../lazy";

const SCREENS = loadable(() => import("./screens"));

/** The chart, or what a mission adds to a match. Their code is loaded on use. */
export function Campaign({ isBriefing }: { readonly isBriefing: boolean }): JSX.Element | null {
  const { view, warn } = useHud();
  const { screen, mission, campaign } = view;
  const isChart = screen === "campaign";
  const isWanted = isChart || mission !== undefined;
  const code = useLoaded(SCREENS, isWanted);
  const lastCharted = useRef(campaign);
  const played = useRef<MissionView>(undefined);
  if (screen === "match" || screen === "title") played.current = mission;

  useEffect(() => {
    if (code === "notLoaded" && isWanted && !isChart) warn(t.chart.notLoaded);
  }, [code, isWanted, isChart]);
  useLayoutEffect(() => {
    if (!isChart) return undefined;
    return () => {
      lastCharted.current = campaign;
    };
  }, [isChart]);

  if (typeof code !== "string") {
    if (isChart) return <code.ChartScreen before={lastCharted.current} played={played.current} />;
    return mission ? <code.MissionScreen mission={mission} isBriefing={isBriefing} /> : null;
  }
  return isChart ? (
    <div class="title">
      <h2 aria-live="polite">{t.chart[code]}</h2>
      {code === "notLoaded" && <Button sends={{ type: "quit" }}>{t.button.title}</Button>}
    </div>
  ) : null;
}
