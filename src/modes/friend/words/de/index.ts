import type * as english from "../en";

export const friend: typeof english.friend = {
  trouble: {
    unsupported:
      "Dieser Browser kann keine Direktverbindung aufbauen, oder der Code dafür wurde nicht geladen. Lade neu oder nimm einen anderen Browser.",
    noNetwork: "Dieses Gerät ist in keinem erreichbaren Netz. Verbinde es und versuch es noch einmal.",
    noAddress:
      "Der Browser findet die Adresse dieses Geräts nicht: Es ist offline oder ausgelastet. Prüfe die Verbindung und versuch es noch einmal.",
    badIceServer: "Der Browser lehnt einen Server der Liste ab. Prüfe sie und versuch es noch einmal.",
    noCode: "Darin steckt kein Code. Eine Antwort beginnt mit BSR, eine Einladung enthält BSI.",
    longCode: "Das ist zu lang für einen Code: Erlaubt sind 4.000 Zeichen. Füge nur den Code ein.",
    damagedCode: "Der Code ist abgeschnitten oder verändert. Lass ihn dir neu schicken.",
    ownCode: "Das ist dein eigener Code. Verschick ihn und füge hier den deines Gegenübers ein.",
    staleCode:
      "Die Antwort gehört zu einer älteren Einladung. Verschick den aktuellen Link und füge die neue Antwort ein.",
    olderVersion:
      "Der Code stammt aus einer älteren Version des Spiels. Bitte deinen Freund um ein Update, und tauscht dann neue Codes aus.",
    otherVersion:
      "Ihr habt verschiedene Versionen des Spiels. Drückt beide auf Aktualisieren und tauscht dann neue Codes aus.",
    unreachable:
      "Noch keine Antwort. Sobald dein Gegenüber das Spiel wieder auf dem Bildschirm hat, verbindet es sich von selbst. Seid ihr in verschiedenen Netzen, wählt beide „Übers Internet“; manche Router brauchen dazu einen TURN-Server in der Liste.",
    friendAway:
      "Das andere Gerät antwortet, aber das Spiel ist dort im Hintergrund. Sobald es wieder auf dem Bildschirm ist, geht es los.",
    expired:
      "Deine Antwort ist abgelaufen. Drück Nochmal und verschick die neue. Wurde die alte schon eingefügt, bitte um eine neue Einladung.",
    deadReply: "Diese Antwort gilt nicht mehr. Verschick den neuen Link und füge die neue Antwort ein.",
    dropped: "Die Verbindung ist abgerissen. Tauscht neue Codes, um weiterzuspielen.",
    flooded:
      "Die Gegenseite hat zu viele Nachrichten gesendet, daher wurde die Verbindung getrennt. Tauscht neue Codes, um weiterzuspielen.",
    stalled:
      "Die Gegenseite blieb zehn Sekunden lang eine Antwort schuldig, daher wurde die Verbindung getrennt. Tauscht neue Codes, um weiterzuspielen.",
    disagreement:
      "Eure Spielstände widersprechen sich, das Spiel lässt sich nicht fortsetzen. Tauscht Codes für ein neues.",
  },
  lieAt: {
    falseAnswer: (square) => `Geschummelt: Die Antwort auf ${square} passt nicht zur versiegelten Flotte.`,
    impossibleAnswer: (square) => `Geschummelt: Keine erlaubte Flotte ergibt die Antwort auf ${square}.`,
    falseCount: (square) => `Geschummelt: Die Zahl zur Ortung bei ${square} war falsch.`,
    falseSinking: (square) => `Geschummelt: Beim Versenken auf ${square} wurde gelogen.`,
    missingEcho: (square) => `Geschummelt: Zum Fehlschuss auf ${square} fehlt das Echo.`,
    surplusEcho: (square) => `Geschummelt: Auf ${square} wurde ein Echo genannt, obwohl es keines gab.`,
  },
  falseEcho: (square, said, truth) =>
    `Geschummelt: Auf ${square} wurde Echo ${said} genannt, richtig war aber ${truth}.`,
  lie: {
    falseCoin: "Geschummelt: Die Gegenseite hat den Münzwurf gefälscht.",
    movedShip: "Geschummelt: Ein Schiff wurde nach dem Versiegeln verschoben.",
    illegalFleet: "Geschummelt: Die andere Flotte verstößt gegen die Regeln.",
  },
  verified: "Geprüft: Die Flotte war regelgerecht und jede Antwort wahr.",
  left: "Dein Gegenüber ist gegangen.",
  checking: "Die andere Flotte wird geprüft…",
  unverified: "Ungeprüft: Dein Gegenüber ging, ohne die Flotte aufzudecken.",
  silent: "Funkstille, vielleicht ist drüben eine andere App offen. Warte oder drück Verbinden.",
  rematchOffered: "Revanche angeboten. Warte auf Zustimmung…",
  rematchWanted: "Dein Gegenüber will Revanche. Drück „Revanche“, um anzunehmen.",
  noTrueFleet: "Ohne die echte Flotte der Gegenseite gibt es keine Analyse.",
  stillChecking: "Die andere Flotte wird noch geprüft.",
  friendLeft: "Dein Gegenüber ist gegangen, eine Revanche geht nicht.",
  reconnect: "Verbinden",
  againstFriend: "Unter Freunden",
  serversTooLong: (limit) => `Die Serverliste darf höchstens ${limit} Zeichen haben.`,
  badServer: (line) => `„${line}“ sollte aussehen wie stun:host:3478 oder turn:host:3478 Benutzer Passwort.`,
  noServers: "Nenne mindestens einen Server.",
};

export const connect: typeof english.connect = {
  gathering: "Code wird erstellt…",
  inviting: "1. Verschick diesen Link oder lass ihn scannen.",
  pasteReply: "2. Füge hier den Antwortcode ein. Eine Einladung geht auch.",
  replying:
    "Schick diesen Code zurück und komm dann wieder hierher. Dein Gegenüber hat etwa drei Minuten, ihn einzufügen, dann beginnt das Spiel.",
  connecting: "Verbinde… Ihr müsst beide das Spiel auf dem Bildschirm haben.",
  inviteLink: "Einladungslink",
  replyCode: "Antwortcode",
  qr: "Die Einladung als QR-Code",
  connect: "Verbinden",
  tryAgain: "Nochmal",
  newInvite: "Neue Einladung",
  rules: (names) => `Regeln: ${names.join(", ") || "klassisch"}.`,
  resumes: "Dein offenes Spiel geht weiter, wenn du dich mit derselben Person verbindest.",
  otherNetwork: "Nicht im selben Netz?",
  aboutServers:
    "Diese Server helfen euch, einander zu finden. Sie erfahren deine IP-Adresse und wann du spielst. Ein TURN-Server leitet auch das Spiel verschlüsselt weiter und erfährt die Adresse deines Gegenübers. Einer pro Zeile: stun:host:port oder turn:host:port Benutzer Passwort.",
  servers: "STUN- oder TURN-Server",
  useServers: "Übers Internet, mit diesen Servern",
  chooseServers: "Dein Gegenüber hat „Übers Internet“ gewählt: Wähle das unten auch.",
};
