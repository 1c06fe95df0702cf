import type { JSX } from "preact";
import { sampleFleet } from "../../../match/hud/rules/sampleFleet";
import { Ensign, VariantPicture, WeaponIcon } from "../../../platform/controls";
import type { ChartedMission } from "../standing";
import { briefingOf, missionWords } from "../text";
import { t } from "../words";
import { Objectives } from "./Objectives";

export function Briefing({ mission }: { readonly mission: ChartedMission }): JSX.Element {
  const { rules, enemy, won } = mission;
  const words = missionWords(mission);
  return (
    <div class="briefing">
      <p id="briefing">{briefingOf(mission)}</p>
      <VariantPicture board={rules} ships={sampleFleet(rules)} />
      <div class="forces">
        <Ensign of={enemy.ensign} />
        <b>{words.enemy}</b>
        <small>{t.chart.forces(t.bot[enemy.bot], rules)}</small>
        {rules.miss === "echo" && <small>{t.variant.echo}</small>}
        <div class="weapon-icons">
          {rules.mission.weapons.map((weapon) => (
            <span title={`${t.weapon[weapon].name}: ${t.weapon[weapon].effect}`}>
              <WeaponIcon weapon={weapon} />
              <span class="unseen">{t.weapon[weapon].name}</span>
            </span>
          ))}
        </div>
      </div>
      <Objectives mission={mission} won={won} />
    </div>
  );
}
