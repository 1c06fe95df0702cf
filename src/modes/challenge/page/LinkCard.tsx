import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { withSeat } from "../../../engine";
import { useHud } from "../../../match/hud/context";
import { isOnlyLocal, linkTo } from "../../../platform/codes";
import { Button, CopyField, Share, UnsavedNote, VERBATIM } from "../../../platform/controls";
import { MAX_NAME_LENGTH } from "../../../platform/settings/settings";
import { CHALLENGE } from "../document";
import { t } from "../words";

export interface LinkProps {
  readonly stage: "hide" | "hunt";
  readonly opponent: string;
  readonly code: string;
}

/** A challenge or a reply, ready to send. It is not modal, so that a reply can be pasted into the command box. */
export function LinkCard({ stage, opponent, code }: LinkProps): JSX.Element {
  const { app, view } = useHud();
  const { names } = view.settings;
  const [id, link] = [useId(), linkTo(location.href, `#challenge=${code}`)];
  const words = t.challenge.send;
  const rename = (name: string): void =>
    app.send({ type: "set", settings: { names: withSeat(names, 0, name.slice(0, MAX_NAME_LENGTH).trim()) } });
  return (
    <section class="card link-card" aria-labelledby={`${id}-title`} aria-describedby={`${id}-how`}>
      <h3 id={`${id}-title`}>{words[stage].title}</h3>
      <p id={`${id}-how`}>{words[stage].how(opponent)}</p>
      <input
        type="text"
        {...VERBATIM}
        class="line"
        maxLength={MAX_NAME_LENGTH}
        placeholder={words.name}
        aria-label={words.name}
        defaultValue={names[0]}
        onInput={({ currentTarget }) => rename(currentTarget.value)}
      />
      <div class="buttons copy-row">
        <CopyField label={words.link} action={t.button.copy} text={link} />
      </div>
      <div class="buttons">
        <Button sends={{ type: "quit" }}>{t.button.title}</Button>
        {stage === "hunt" && <Button sends={{ type: "seeBoards" }}>{t.ending.seeBoards}</Button>}
        <Share isPrimary text={words[stage].message} link={link} />
      </div>
      <p class="note">{words.trust}</p>
      {isOnlyLocal(location.hostname) && <p class="trouble">{t.onlyLocal}</p>}
      <UnsavedNote what={CHALLENGE} />
    </section>
  );
}
