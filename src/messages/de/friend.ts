import type * as en from "../en/friend";

export const friend: typeof en.friend = {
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
    otherVersion:
      "Ihr habt verschiedene Versionen des Spiels. Schließt es beide, öffnet es neu und beginnt von vorn.",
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
  },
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
};
