import type { JSX } from "preact";
import { WEAPONS } from "../../engine";
import { categoryOf } from "../../game";
import { t } from "../../messages";
import { useHud } from "../context";
import { Dialog } from "../controls/Dialog";
import { CommandList } from "../match/Sheet";

export function Help(): JSX.Element {
  const { screen, match, settings } = useHud().view;
  const rules = screen === "title" ? settings : match.rules;
  return (
    <Dialog title={t.howTo.title} class="broad">
      <ol class="steps">
        {t.howTo.steps.map(([name, text]) => (
          <li>
            <strong>{name}</strong> {text}
          </li>
        ))}
      </ol>
      <h3>{t.howTo.fleetTitle(t.variant[categoryOf(rules)])}</h3>
      <p>{t.howTo.fleet(rules)}</p>
      <h3>{t.arsenalHelp.title}</h3>
      <p>{[t.arsenalHelp.about, ...WEAPONS.map(t.arsenalHelp.weapon)].join(" ")}</p>
      <h3>{t.howTo.keysTitle}</h3>
      <p>{t.howTo.keys}</p>
      <h3>{t.howTo.typingTitle}</h3>
      <CommandList />
    </Dialog>
  );
}
