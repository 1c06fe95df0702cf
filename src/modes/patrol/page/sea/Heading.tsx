import type { JSX } from "preact";
import { useHud } from "../../../../match/hud/context";
import { classes, Panel } from "../../../../platform/controls";
import { missesIn, traitsInForce } from "../../rules/sea";
import { TRAITS } from "../../rules/traits";
import { seaName } from "../../text/course";
import { t } from "../../words";
import { seaPanels } from "../layout";
import { usePatrol } from "./context";

/** The sea's name, its par, and the traits in force. */
export function Heading(): JSX.Element {
  const { tuning, shown } = usePatrol().run;
  const { course } = shown.sea;
  const misses = missesIn(shown.sea);
  const traits = traitsInForce(shown.sea).map((trait) => ({
    trait,
    name: t.names.trait[trait].name,
    text: t.names.trait[trait].text(tuning.traits[trait] ?? 0),
  }));
  return (
    <Panel
      class={classes("sea-heading", traits.length > 1 && "full")}
      area={seaPanels(useHud().layout).heading}
    >
      <h2>
        {t.atSea.sea(course.sea)} · {seaName(course)}
      </h2>
      <span class={classes("sea-par", misses > course.par && "over")}>{t.atSea.par(misses, course.par)}</span>
      <p>
        {traits.length === 0 && <span class="quiet">{t.atSea.parBonus}</span>}
        {traits.map(({ trait, name, text }) => (
          <span class={classes(TRAITS[trait].isHard && "hard")}>
            <b>{name}.</b> {text}{" "}
          </span>
        ))}
      </p>
    </Panel>
  );
}
