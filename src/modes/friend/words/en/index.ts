import type { Square } from "../../../../engine";

export const friend = {
  trouble: {
    unsupported:
      "This browser can't make direct connections, or the code for them didn't load. Reload, or try another browser.",
    noNetwork: "This device has no network that a friend could reach. Connect to one, then try again.",
    noAddress:
      "The browser has not found this device's address: it is offline or very busy. Check its connection, then try again.",
    badIceServer: "The browser refused one of the servers in the list. Check it, then try again.",
    noCode: "There is no code in that. A reply starts with BSR, and an invite has BSI in it.",
    longCode: "That is too long to hold a code: the limit is 4,000 characters. Paste just the code.",
    damagedCode: "That code has been cut off or altered. Ask your friend to send it again.",
    ownCode: "That is your own code. Send it to your friend, and paste theirs here.",
    staleCode:
      "That reply answers an older invite. Send your friend the link shown now, and paste their new reply.",
    olderVersion:
      "That code is from an older version of the game: ask your friend to update, then swap codes again.",
    otherVersion: "Your friend has another version of the game. Both press Update, then swap codes again.",
    unreachable:
      'No answer yet. Ask your friend to bring the game back on screen, and it will connect by itself. If it is on screen and you are on different networks, both choose "Across the internet"; some routers also need a TURN server in its list.',
    friendAway:
      "Your friend's device answered, but their game is in the background. Ask them to bring it back on screen, and it will start by itself.",
    expired:
      "Your reply was not used in time, and has expired. Press Try again and send the new one. If your friend has already pasted the old one, ask for a new invite.",
    deadReply:
      "That reply no longer works. Send your friend the new link shown here, and paste their new reply.",
    dropped: "The link to your friend was lost. Swap codes again to carry on.",
    flooded: "The other side sent too many messages, so the link was closed. Swap codes again to carry on.",
    stalled:
      "The other side kept back something that it owed for ten seconds, so the link was closed. Swap codes again to carry on.",
    disagreement:
      "Your two saves of this game disagree, so it can't be resumed. Swap codes again for a new game.",
  },
  lieAt: {
    falseAnswer: (square: Square): string =>
      `Caught cheating: the answer at ${square} is not what they committed to.`,
    impossibleAnswer: (square: Square): string =>
      `Caught cheating: no legal fleet could give their answer at ${square}.`,
    falseCount: (square: Square): string =>
      `Caught cheating: they gave a false count for the ping at ${square}.`,
    falseSinking: (square: Square): string => `Caught cheating: they lied about a sinking at ${square}.`,
    missingEcho: (square: Square): string => `Caught cheating: they gave no echo for the miss at ${square}.`,
    surplusEcho: (square: Square): string =>
      `Caught cheating: they gave an echo at ${square}, where none was due.`,
  },
  falseEcho: (square: Square, said: number, truth: number): string =>
    `Caught cheating: they said echo ${said} at ${square}, but the true echo was ${truth}.`,
  lie: {
    falseCoin: "Caught cheating: they changed their coin in the toss.",
    movedShip: "Caught cheating: they moved a ship after committing to it.",
    illegalFleet: "Caught cheating: their fleet breaks the rules.",
  },
  verified: "Verified: their fleet was legal and every answer true.",
  left: "Your friend has left.",
  checking: "Checking their fleet…",
  unverified: "Not verified: your friend left without revealing their fleet.",
  silent: "Your friend has gone silent, perhaps in another app. Wait, or press Reconnect.",
  rematchOffered: "Rematch offered. Waiting for your friend to agree…",
  rematchWanted: "Your friend wants a rematch. Press Rematch to agree.",
  noTrueFleet: "There is no debrief without your friend's true fleet.",
  stillChecking: "Their fleet is still being checked.",
  friendLeft: "Your friend has left, so there can be no rematch.",
  reconnect: "Reconnect",
  againstFriend: "Against a Friend",
  serversTooLong: (limit: number): string => `The list of servers is limited to ${limit} characters.`,
  badServer: (line: string): string =>
    `"${line}" should be like stun:host:3478, or turn:host:3478 user password.`,
  noServers: "List at least one server.",
};

export const connect = {
  gathering: "Making a code…",
  inviting: "1. Send your friend this link, or let them scan it.",
  pasteReply: "2. Paste their reply code here. An invite from them works too.",
  replying:
    "Send this code back to your friend, then return to this page. They have about three minutes to paste it, and then the game starts.",
  connecting: "Connecting… You both need the game on screen.",
  inviteLink: "Invite link",
  replyCode: "Reply code",
  qr: "The invite as a QR code",
  connect: "Connect",
  tryAgain: "Try again",
  newInvite: "Make a new invite",
  rules: (names: readonly string[]): string => `Rules: ${names.join(", ") || "classic"}.`,
  resumes: "Your unfinished game resumes if you connect to the same friend.",
  otherNetwork: "Not on the same network?",
  aboutServers:
    "These servers help you find each other. They learn your IP address and when you play. A TURN server also relays the game, encrypted, and learns your friend's address. One a line: stun:host:port, or turn:host:port user password.",
  servers: "STUN or TURN servers",
  useServers: "Across the internet, using these servers",
  chooseServers: 'Your friend chose "Across the internet": choose it below first.',
};
