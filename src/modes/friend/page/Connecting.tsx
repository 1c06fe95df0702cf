import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Rules } from "../../../engine";
import { useHud } from "../../../match/hud/context";
import { categoryOf } from "../../../match/model";
import { allRuleNames } from "../../../match/text";
import { isOnlyLocal, linkTo } from "../../../platform/codes";
import {
  Button,
  CopyField,
  Dialog,
  loadable,
  UpdateButton,
  useLoaded,
  useNewScreen,
  VERBATIM,
} from "../../../platform/controls";
import type { Link } from "../model";
import type { FriendView } from "../view";
import { t } from "../words";
import { entryText } from "../words/entry";
import { IceServers } from "./IceServers";

function instruction({ step }: Link): string {
  if (step === "inviting" || step === "connecting" || step === "replying") return t.connect[step];
  return step === "stuck" ? "" : t.connect.gathering;
}

function rulesNote(rules: Rules): string {
  const names = t.connect.rules(allRuleNames(rules));
  return categoryOf(rules) === "classic" ? names : `${names} ${t.howTo.fleet(rules)}`;
}

const QR_LIBRARY = loadable(() => import("uqr"));

/** The link can be sent without its QR code, so a failure to load the library is not reported. */
function QrCode({ text }: { readonly text: string }): JSX.Element {
  const library = useLoaded(QR_LIBRARY);
  const picture =
    typeof library === "string"
      ? undefined
      : `data:image/svg+xml,${encodeURIComponent(library.renderSVG(text, { border: 3 }))}`;
  return <img class="qr" alt={t.connect.qr} src={picture} />;
}

function Invite({ code }: { readonly code: string }): JSX.Element {
  const { app } = useHud();
  const reply = useRef<HTMLInputElement>(null);
  const link = linkTo(location.href, `?play=friend#invite=${code}`);
  function submit(event: Event): void {
    event.preventDefault();
    app.send({ type: "enterCode", text: reply.current?.value ?? "" });
  }
  return (
    <>
      <div class="sharing">
        <div class="buttons">
          <CopyField label={t.connect.inviteLink} action={t.button.copy} text={link} />
        </div>
        {isOnlyLocal(location.hostname) && <p class="trouble">{t.onlyLocal}</p>}
        <QrCode text={link} />
      </div>
      <form onSubmit={submit}>
        <p>{t.connect.pasteReply}</p>
        <div class="buttons">
          <input
            ref={reply}
            type="text"
            {...VERBATIM}
            class="line"
            aria-label={t.connect.replyCode}
            autocomplete="off"
          />
          <button type="submit" class="primary">
            {t.connect.connect}
          </button>
        </div>
      </form>
    </>
  );
}

/** The screen on which two people swap codes. */
export function Connecting({ link, trouble, canResume, iceServers }: FriendView): JSX.Element {
  const { app } = useHud();
  const usesServers = iceServers.length > 0;
  useNewScreen(link.step);
  return (
    <Dialog title={entryText.title} class="connecting" onCancel={() => app.send({ type: "quit" })}>
      <p class="trouble" aria-live="assertive">
        {trouble && t.friend.trouble[trouble]}
      </p>
      {trouble === "otherVersion" && <UpdateButton />}
      <p aria-live="polite">
        {instruction(link)}
        {link.step === "replying" && link.wantsIceServers && !usesServers && ` ${t.connect.chooseServers}`}
      </p>
      {link.step === "inviting" && <Invite code={link.code} />}
      {link.step === "replying" && (
        <div class="buttons">
          <CopyField label={t.connect.replyCode} action={t.button.copy} text={link.code} />
        </div>
      )}
      {(link.step === "stuck" || (link.step === "connecting" && trouble)) && (
        <Button class={link.step === "stuck" ? "primary" : undefined} sends={{ type: "reconnect" }}>
          {link.step === "stuck" ? t.connect.tryAgain : t.connect.newInvite}
        </Button>
      )}
      <p class="note">
        {" "}
        {"rules" in link && rulesNote(link.rules)} {canResume && t.connect.resumes}
      </p>
      <IceServers inUse={iceServers} />
    </Dialog>
  );
}
