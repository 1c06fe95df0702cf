import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useHud } from "../../../../match/hud/context";
import { Panel, useWindowEvent } from "../../../../platform/controls";
import { gridRect } from "../../../../platform/layout";
import { patrolIn, type RunView } from "../../model";
import { t } from "../../words";
import { FlagshipFace } from "../art/FlagshipFace";
import { flagshipEntering } from "./news";
import "./entrance.css";

const ENTRANCE_MS = 3200;

function Entrance({
  run,
  flagship,
}: {
  readonly run: RunView;
  readonly flagship: number;
}): JSX.Element | undefined {
  const grid = useHud().layout.boards[1]?.grid;
  const [isOver, setOver] = useState(false);
  useWindowEvent("pointerdown", () => setOver(true));
  useWindowEvent("keydown", ({ repeat }) => setOver(isOver || !repeat));
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), ENTRANCE_MS);
    return () => clearTimeout(timer);
  }, []);
  const [words, trait] = [t.names.flagships[flagship], run.sea.course.traits[0]];
  if (isOver || !grid || !words) return undefined;
  return (
    <Panel
      class="flagship-entrance"
      area={gridRect(grid)}
      variables={{ "--time": ENTRANCE_MS }}
      role="status"
    >
      <div>
        <FlagshipFace flagship={flagship} />
        <h2>{words.name}</h2>
        <q>{words.greeting}</q>
        {trait && (
          <p>
            <b>{t.names.trait[trait].name}</b> {t.names.trait[trait].text(run.tuning.traits[trait] ?? 0)}
          </p>
        )}
      </div>
    </Panel>
  );
}

/** A band across the board as a flagship's sea begins. Presses go through it, and the first one ends it. */
export function FlagshipEntrance(): JSX.Element | undefined {
  const patrol = patrolIn(useHud().view);
  const flagship = patrol?.screen === "sea" ? flagshipEntering(patrol.run) : undefined;
  if (!patrol || flagship === undefined) return undefined;
  return <Entrance key={`${patrol.run.id} ${flagship}`} run={patrol.run} flagship={flagship} />;
}
