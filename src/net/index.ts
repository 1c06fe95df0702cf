import { CLASSIC, type Rules } from "../engine";
import {
  type Clock,
  type FriendNews,
  type FriendPort,
  type Helper,
  isLinking,
  NOT_YET,
  promptClock,
  type StorePort,
  type Trouble,
} from "../game";
import { type Code, readCode, writeCode } from "./codes";
import { newSecret } from "./commitments";
import { createSession, type Session, type SessionNews } from "./session";
import { type Dialler, dial, type Endpoint } from "./webrtc";

const CONNECTING_MS = 20_000;
/** A reply has to go through a chat, and a person. */
const REPLY_MS = 5 * 60_000;

/** The exchange of codes that is under way. */
interface Handshake {
  readonly token: string;
  /** The invite that we are replying to, if we are. */
  readonly invite: Code | undefined;
  endpoint?: Endpoint;
  /** The reply that was entered, if we are inviting. */
  reply?: Code;
  deadline?: unknown;
}

/** Makes connections from codes that the players carry, and plays over them. */
export function createFriendPort(
  store: StorePort,
  dialler: Dialler = dial,
  clock: Clock = promptClock,
): FriendPort {
  let tell: (news: FriendNews) => void = () => undefined;
  let news = NOT_YET;
  let session: Session | undefined;
  let handshake: Handshake | undefined;
  let helpers: readonly Helper[] = [];
  let rules: Rules = CLASSIC;

  function update(change: Partial<FriendNews>): void {
    news = { ...news, ...change };
    tell(news);
  }

  function dropHandshake(): void {
    if (handshake?.deadline !== undefined) clock.clearTimeout(handshake.deadline);
    handshake?.endpoint?.hangUp();
    handshake = undefined;
  }

  function onSession({ step, trouble, ledger, rematch }: SessionNews): void {
    // A move made while the link is down is saved, and must not disturb the codes on screen.
    const link = step === "down" && !trouble ? news.link : { step };
    news = { ...news, ledger, rematch };
    if (trouble && !ledger?.match?.result) void start(undefined, trouble);
    else update({ link, trouble: step === "down" ? (trouble ?? news.trouble) : undefined });
  }

  async function start(invite: Code | undefined, trouble?: Trouble): Promise<void> {
    dropHandshake();
    const games = session ?? createSession(store, clock, onSession);
    const ours: Handshake = { token: invite?.token ?? newSecret().slice(0, 8), invite };
    const agreed = invite?.rules ?? news.ledger?.rules ?? rules;
    [session, handshake] = [games, ours];
    games.disconnect();
    update({ link: { step: "gathering" }, trouble, rematch: undefined, canResume: games.canResume() });

    const endpoint = await dialler(helpers, invite?.contact, (wire) => {
      if (ours.deadline !== undefined) clock.clearTimeout(ours.deadline);
      handshake = undefined;
      const ends = invite ? [invite, ours.endpoint] : [ours.endpoint, ours.reply];
      const name = ends.map((end) => end?.contact.fingerprint).join();
      games.connect(wire, { name, isInviter: !invite, rules: agreed });
    }).catch(() => undefined);
    if (handshake !== ours) return endpoint?.hangUp();
    if (!endpoint)
      return update({ link: { step: "stuck" }, trouble: helpers.length > 0 ? "badHelper" : "unsupported" });
    ours.endpoint = endpoint;
    if (endpoint.contact.candidates.length === 0)
      return update({ link: { step: "stuck" }, trouble: "noNetwork" });

    const details = {
      token: ours.token,
      rules: agreed,
      usesHelpers: helpers.length > 0,
      contact: endpoint.contact,
    };
    const code = writeCode({ kind: invite ? "reply" : "invite", ...details });
    if (invite) ours.deadline = clock.setTimeout(() => void start(undefined, "expired"), REPLY_MS);
    update({
      link: invite
        ? { step: "replying", code, rules: agreed, wantsHelpers: invite.usesHelpers }
        : { step: "inviting", code, rules: agreed },
    });
  }

  function enter(text: string): void {
    const read = readCode(text);
    const ours = handshake;
    const fail = (trouble: Trouble): void => (session ? update({ trouble }) : void start(undefined, trouble));
    if (!read.ok) fail(read.refusal);
    else if (read.value.contact.password === ours?.endpoint?.contact.password) fail("ownCode");
    else if (read.value.kind === "invite") void start(read.value);
    else if (!ours?.endpoint || news.link.step !== "inviting" || read.value.token !== ours.token)
      fail("staleCode");
    else {
      ours.deadline = clock.setTimeout(() => void start(undefined, "unreachable"), CONNECTING_MS);
      ours.reply = read.value;
      update({ link: { step: "connecting" }, trouble: undefined });
      ours.endpoint.complete(read.value.contact).catch(() => start(undefined, "damagedCode"));
    }
  }

  return (request, listener) => {
    tell = listener;
    if ("rules" in request) rules = request.rules;
    switch (request.type) {
      case "invite":
        return void start(undefined);
      case "enterCode":
        return enter(request.text);
      case "useHelpers":
        helpers = request.helpers;
        return session && isLinking(news) ? void start(handshake?.invite) : undefined;
      case "follow":
        return session?.follow(request.game);
      case "rematch":
        return session?.askRematch();
      case "hangUp":
        dropHandshake();
        session?.disconnect();
        [session, news] = [undefined, NOT_YET];
    }
  };
}
