import type { JSX } from "preact";
import { Button, Dialog } from "../../platform/controls";
import { currentLanguage } from "../../platform/words/catalogue";
import { LANGUAGE_NAMES, LANGUAGES, type Language } from "../../platform/words/languages";
import { dropLanguageFromAddress, showLanguage } from "../browser/language";
import { useShell } from "../page/context";
import { t } from "../words";

/** A globe, so that it can be found by someone who can't read the page. */
export function LanguageButton(): JSX.Element {
  const { showDialog } = useShell();
  const label = t.language.change(LANGUAGE_NAMES[currentLanguage()]);
  return (
    <Button class="language" aria-label={label} title={label} onClick={() => showDialog("languages")}>
      <svg viewBox="-10 -10 20 20" fill="none" stroke="currentColor" stroke-width="1.4" aria-hidden="true">
        <circle r="9" />
        <ellipse rx="4" ry="9" />
        <path d="M-8.5 -3h17M-8.5 3h17" />
      </svg>
      {currentLanguage()}
    </Button>
  );
}

export function Languages(): JSX.Element {
  const { app, showDialog, warn } = useShell();
  async function pick(language: Language): Promise<void> {
    showDialog(undefined);
    // Saved even if it fails to load, since the player is then told to reload.
    app.send({ type: "set", settings: { language } });
    dropLanguageFromAddress();
    const problem = await showLanguage(language);
    if (problem) warn(problem);
  }
  return (
    <Dialog title={t.language.title} class="languages">
      {LANGUAGES.map((language) => (
        <Button
          lang={language}
          class={language === currentLanguage() ? "primary" : ""}
          aria-pressed={language === currentLanguage()}
          onClick={() => pick(language)}
        >
          {LANGUAGE_NAMES[language]}
        </Button>
      ))}
    </Dialog>
  );
}
