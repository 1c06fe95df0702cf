import type { JSX } from "preact";
import { t } from "../../messages";
import { Dialog } from "../controls/Dialog";
import { CommandList } from "../match/Sheet";

export function Help(): JSX.Element {
  return (
    <Dialog title={t.howTo.title} class="broad">
      <ol class="steps">
        {t.howTo.steps.map(([name, text]) => (
          <li>
            <strong>{name}</strong> {text}
          </li>
        ))}
      </ol>
      <h3>{t.howTo.keysTitle}</h3>
      <p>{t.howTo.keys}</p>
      <h3>{t.howTo.typingTitle}</h3>
      <CommandList />
    </Dialog>
  );
}
