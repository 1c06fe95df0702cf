import "./sea.css";
import "./tally.css";
import "./refits.css";
import type { JSX } from "preact";
import { Grid } from "../../../../match/hud/Boards";
import { useHud } from "../../../../match/hud/context";
import { Button, Panel, useNewScreen } from "../../../../platform/controls";
import { eventsIn } from "../../rules/sea";
import { SEAS } from "../../rules/tuning";
import { t } from "../../words";
import { entryText } from "../../words/entry";
import { Route } from "../art/Route";
import { seaPanels } from "../layout";
import { MainButton, SideButtons } from "./Buttons";
import { usePatrol, useTip } from "./context";
import { Fleet } from "./Fleet";
import { Heading } from "./Heading";
import { Refits } from "./Refits";
import { Hull, Score } from "./Tally";

export function Sea(): JSX.Element {
  const { layout, showDialog } = useHud();
  const { run } = usePatrol();
  const tip = useTip();
  // Fire takes the place of Plot, and must not take the second half of a double click.
  useNewScreen(eventsIn(run.sea, "plot").length);
  return (
    <div class="at-sea" data-tip={tip?.idea}>
      <Panel class="brand" area={layout.form === "wide" ? layout.panels.status : undefined}>
        <h1>{entryText.title}</h1>
      </Panel>
      <Panel
        class="sea-route"
        area={seaPanels(layout).route}
        role="img"
        aria-label={t.atSea.route(run.sea.course.sea, SEAS)}
      >
        <Route sea={run.sea.course.sea} />
      </Panel>
      <Panel class="buttons tools" area={layout.panels.tools}>
        <Button onClick={() => showDialog("menu")}>{t.button.menu}</Button>
      </Panel>
      <Hull />
      <Score />
      <Heading />
      <Refits />
      <Grid seat={1} />
      <Fleet wanted={tip?.idea === "plot" ? tip.plot : undefined} />
      {layout.form === "wide" && (
        <>
          <Panel class="buttons sea-buttons" area={layout.panels.weapons}>
            <SideButtons />
          </Panel>
          <Panel class="buttons sea-action" area={seaPanels(layout).action}>
            <MainButton />
          </Panel>
        </>
      )}
    </div>
  );
}
