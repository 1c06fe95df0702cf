import type { JSX } from "preact";
import { LANGUAGES, type Language, languageName, t } from "../../messages";
import { dropLanguageFromAddress, showLanguage, shownLanguage } from "../browser/language";
import { useHud } from "../context";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";

/** A globe, so that it can be found by someone who can't read the page. */
export function LanguageButton(): JSX.Element {
  const { showDialog } = useHud();
  const label = t.language.change(languageName(shownLanguage()));
  return (
    <Button class="language" aria-label={label} title={label} onClick={() => showDialog("languages")}>
      <svg viewBox="-10 -10 20 20" fill="none" stroke="currentColor" stroke-width="1.4" aria-hidden="true">
        <circle r="9" />
        <ellipse rx="4" ry="9" />
        <path d="M-8.5 -3h17M-8.5 3h17" />
      </svg>
      {shownLanguage()}
    </Button>
  );
}

export function Languages(): JSX.Element {
  const { app, showDialog, warn } = useHud();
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
          class={language === shownLanguage() ? "primary" : ""}
          aria-pressed={language === shownLanguage()}
          onClick={() => pick(language)}
        >
          {languageName(language)}
        </Button>
      ))}
    </Dialog>
  );
}
