import { type FriendView, isLinking, type Link } from "../../game";
import { houseRuleNames, inviteLink, TROUBLES } from "../../text";
import { copyField } from "../copyField";
import { button, element, setLabel, setText } from "../dom";
import type { Controls, Part } from "../part";
import { helperChoice } from "./helpers";

const isOnlyLocal = ({ hostname }: Location): boolean =>
  /^(localhost|.*\.localhost|127\..*|\[::1\]|0\.0\.0\.0|)$/.test(hostname);

function instruction(link: Link, usesHelpers: boolean): string {
  if (link.step === "inviting") return "1. Send your friend this link, or let them scan it.";
  if (link.step === "connecting") return "Connecting… You both need the game on screen.";
  if (link.step !== "replying") return link.step === "stuck" ? "" : "Making a code…";
  const far =
    link.wantsHelpers && !usesHelpers
      ? ' Your friend chose "Across the internet": choose it below first.'
      : "";
  return `Send this code back to your friend, then return to this page. They have about three minutes to paste it, and then the game starts.${far}`;
}

function about({ link, canResume }: FriendView): string {
  const rules = "rules" in link ? `Rules: ${houseRuleNames(link.rules).join(", ") || "classic"}.` : "";
  return canResume ? `${rules} Your unfinished game resumes if you connect to the same friend.` : rules;
}

/** The screen on which two people swap codes. */
export function connecting({ app }: Controls): Part {
  const [trouble, step, note] = [
    element("p", { class: "trouble", "aria-live": "assertive" }),
    element("p", { "aria-live": "polite" }),
    element("p", { class: "note" }),
  ];
  const ours = copyField("Invite link", "Copy");
  const qr = element("img", { class: "qr", alt: "The invite as a QR code" });
  const local = element(
    "p",
    { class: "trouble" },
    'This address works only on this computer. Serve the game with "battleship --host 0.0.0.0", or have your friend paste the link into their own copy.',
  );
  const theirs = element("input", {
    type: "text",
    class: "line",
    "aria-label": "Reply code",
    autocomplete: "off",
    spellcheck: "false",
  });
  const form = element(
    "form",
    {},
    element("p", {}, "2. Paste their reply code here. An invite from them works too."),
    element("div", { class: "buttons" }, theirs, element("button", { class: "primary" }, "Connect")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    app.send({ type: "enterCode", text: theirs.value });
  });
  const retry = button("Try again", () => app.send({ type: "reconnect" }));
  const helpers = helperChoice(app, (text) => setText(trouble, text));
  const sharing = element(
    "div",
    { class: "sharing" },
    element("div", { class: "buttons" }, ours.input, ours.copy),
    local,
    qr,
  );
  const head = element(
    "div",
    { class: "card-head" },
    element("h2", {}, "Play a friend"),
    button("Cancel", () => app.send({ type: "quit" })),
  );
  const node = element(
    "dialog",
    { class: "connecting", "aria-label": "Play a friend" },
    element("div", { class: "card" }, head, trouble, step, sharing, form, retry, note, helpers.node),
  );
  node.addEventListener("cancel", () => app.send({ type: "quit" }));
  let shown = "";

  async function drawQr(link: string): Promise<void> {
    const { renderSVG } = await import("uqr");
    if (ours.input.value === link)
      qr.src = `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`;
  }

  return {
    nodes: [node],
    render({ friend }) {
      const state = JSON.stringify(friend ?? null);
      if (state === shown) return;
      shown = state;
      if (!friend || !isLinking(friend)) {
        theirs.value = "";
        return node.close();
      }
      const { link } = friend;
      const isInviting = link.step === "inviting";
      const code = "code" in link ? link.code : "";
      const line = isInviting ? inviteLink(location.href, code) : code;
      if (isInviting && line !== ours.input.value) void drawQr(line).catch(() => qr.removeAttribute("src"));
      ours.show(line);
      setLabel(ours.input, isInviting ? "Invite link" : "Reply code");
      setText(trouble, friend.trouble ? TROUBLES[friend.trouble] : "");
      setText(step, instruction(link, helpers.isOn()));
      setText(note, about(friend));
      sharing.hidden = !code;
      qr.hidden = form.hidden = !isInviting;
      local.hidden = !isInviting || !isOnlyLocal(location);
      setText(retry, link.step === "stuck" ? "Try again" : "Make a new invite");
      retry.classList.toggle("primary", link.step === "stuck");
      retry.hidden = link.step !== "stuck" && !(link.step === "connecting" && friend.trouble);
      if (!node.open) node.showModal();
    },
  };
}
