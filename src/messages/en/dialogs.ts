import type { Variant } from "../../engine";
import { allOf, withLength } from "./grammar";

const day = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

export const dialogs = {
  menu: { title: "Menu", leave: "Leave to title" },
  howTo: {
    title: "How to play",
    hide: { name: "Hide", text: "Drag your ships onto your grid. Click or tap one to turn it." },
    hunt: { name: "Hunt", text: "A white peg is a miss, a red burst a hit, a cross a sunk ship." },
    win: { name: "Win", text: "Sink their whole fleet." },
    enemyFleetTitle: "The enemy's fleet",
    fleetTitle: (variant: string): string => `The fleet: ${variant}`,
    fleet: ({ columns, rows, land, fleet }: Variant): string => {
      const ships = [...new Set(fleet)].map((ship) => {
        const count = fleet.filter((each) => each === ship).length;
        return count > 1 ? `${count} × ${withLength(ship)}` : withLength(ship);
      });
      return `${allOf(ships)}, on a board of ${columns}×${rows}.${land.length > 0 ? " No ship lies on land, and you can't fire at it." : ""}`;
    },
    keysTitle: "Keys",
    keys: "Escape moves to the board, where the arrows aim and Enter fires or places. R, or Tab to Turn, turns the ship in hand.",
    typingTitle: "Or just start typing",
  },
  abandon: {
    title: "Abandon your game?",
    why: (opponents: string, round: number): string =>
      `One is unfinished: ${opponents}, round ${round}. You can also type "yes", "no" or "both".`,
    yes: "Abandon it",
    no: "Keep it",
    both: "Play both",
  },
  resign: {
    title: "Resign?",
    cost: "The game ends now, and counts as a loss.",
    who: "Who gives up? The other player wins.",
    playOn: "Play on",
    confirm: "Resign",
    confirmFor: (name: string): string => `Resign: ${name}`,
  },
  watch: {
    title: "Watch two bots",
    seats: ["First bot", "Second bot"] satisfies [string, string],
    start: "Start",
  },
  records: {
    highScores: "High scores",
    highScoresIn: (variant: string): string => `High scores: ${variant}`,
    customHasNoScores: "Custom games set no high score.",
    playedOn: (variant: string): string => `(${variant})`,
    noHighScores: "No high scores yet. The first could be yours.",
    highScoreHeads: ["Place", "Name", "Against", "Score"],
    results: "Results",
    resultHeads: ["Against", "Won", "Lost", "Drawn", "Fewest shots"],
    lastGames: "Last games",
    pastGame: (at: number, first: string, second: string, result: string): string =>
      `${day.format(at)} · ${first} v ${second} · ${result}`,
    withHints: "With hints.",
    erase: "Erase records",
    eraseWarning: "Erase every high score, result and past game? This can't be undone.",
    eraseYes: "Erase them",
    eraseNo: "Keep them",
  },
  settings: {
    pace: "Pace",
    sound: "Sound",
    on: "On",
    off: "Off",
    volume: "Effects",
    music: "Music",
    vibration: "Vibration",
    motion: "Motion",
    system: "System",
    full: "Full",
    reduced: "Reduced",
    names: "Names in your next two-player game",
    unnamed: (player: number): string => `Player ${player}`,
    nameOf: (player: number): string => `Player ${player}'s name`,
    memory: "The Admiral's memory",
    erase: "Erase",
  },
  connect: {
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
    onlyLocal:
      'This address works only on this computer. Serve the game with "battleship --host 0.0.0.0", or have your friend paste the link into their own copy.',
    rules: (names: readonly string[]): string => `Rules: ${names.join(", ") || "classic"}.`,
    resumes: "Your unfinished game resumes if you connect to the same friend.",
    otherNetwork: "Not on the same network?",
    aboutServers:
      "These servers help you find each other. They learn your IP address and when you play. A TURN server also relays the game, encrypted, and learns your friend's address. One a line: stun:host:port, or turn:host:port user password.",
    servers: "STUN or TURN servers",
    useServers: "Across the internet, using these servers",
    chooseServers: 'Your friend chose "Across the internet": choose it below first.',
  },
  backup: {
    title: "Your data",
    about: "Export saves games, records and settings to one file. Import adds a file to what is here.",
    export: "Export",
    import: "Import",
    fate: {
      added: "Added",
      leftOut: "Not added, since this browser has its own or no room",
      displaced: "Pushed out by the file's",
    },
    item: {
      settings: "settings",
      results: "results",
      highScores: "high scores",
      replays: "replays",
      memory: "fleets that the Admiral remembers",
      stars: "campaign stars",
      medals: "medals",
      puzzles: "daily puzzles",
      answers: "answers in the adviser's game",
      opponent: "fleets that the adviser remembers",
      games: "unfinished games",
      duels: "games with friends",
      challenges: "challenges",
      unread: "unreadable data, set aside",
    },
    nothingNew: "Nothing in that file is new here.",
    fault: {
      unsaved: "Imported, but not all of it could be saved in this browser.",
      notBackup: "That is not a file made by Export. Nothing was changed.",
      damaged: "That file is damaged or cut short. Nothing was changed.",
      newer: "That file comes from a newer version of the game. Nothing was changed.",
      oversized: "That file is too large: the limit is 6,000,000 characters. Nothing was changed.",
    },
  },
};
