import type { JSX } from "preact";
import type { Rules } from "../../engine";
import { Steps } from "../../match/hud/HelpLists";
import { categoryOf } from "../../match/model";
import { arsenalHelp, howToSteps } from "../../match/text";
import { Dialog } from "../../platform/controls";
import { useShell } from "../page/context";
import { AllCommands } from "../page/Sheet";
import { t } from "../words";

export function Help(): JSX.Element {
  const { screen, match, settings } = useShell().view;
  const inForce = screen === "match" || screen === "debrief" ? match.rules : undefined;
  const rules: Rules = inForce ?? settings;
  const arsenal = arsenalHelp(inForce);
  return (
    <Dialog title={t.howTo.title} class="broad">
      <Steps steps={howToSteps(rules)} />
      <h3>{t.howTo.fleetTitle(t.variant[categoryOf(rules)])}</h3>
      <p>{t.howTo.fleet(rules)}</p>
      {rules.secondFleet && (
        <>
          <h3>{t.howTo.enemyFleetTitle}</h3>
          <p>{t.howTo.fleet({ ...rules, fleet: rules.secondFleet })}</p>
        </>
      )}
      {arsenal && (
        <>
          <h3>{t.arsenalHelp.title}</h3>
          <p>{arsenal}</p>
        </>
      )}
      <h3>{t.howTo.keysTitle}</h3>
      <p>{t.howTo.keys}</p>
      <h3>{t.howTo.padTitle}</h3>
      <p>{t.howTo.pad}</p>
      <h3>{t.howTo.typingTitle}</h3>
      <AllCommands />
    </Dialog>
  );
}
