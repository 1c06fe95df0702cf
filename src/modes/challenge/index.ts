import { categoryOf, hasRecorded } from "../../match/model";
import { t as matchWords } from "../../match/words";
import { finish, numberOf, type Reader, without } from "../../platform/input";
import type { Store } from "../../platform/storage";
import type { Entry, Mode } from "../mode";
import { CHALLENGE } from "./document";
import { unlist, waitingIn } from "./saves";
import { stageOf } from "./stage";
import { entryText } from "./words/entry";

const ROUTE = "play=challenge";

function entry(store: Store): Entry {
  const waiting = waitingIn(store).map((save, i) => {
    const [label, category] = [entryText.waiting(stageOf(save)), categoryOf(save.game.match.rules)];
    return {
      label:
        category === "classic" ? label : matchWords.newGame.withVariant(label, matchWords.variant[category]),
      opening: { route: ROUTE, detail: `${i + 1}` },
      remove: () => unlist(store, save),
    };
  });
  return {
    place: "friends",
    note: entryText.blurb,
    emblems: [{ ensign: { field: "green", emblem: "diamond" } }],
    waiting,
  };
}

/** A number goes back to a waiting challenge. */
const readChallenge: Reader = (words, context) => {
  const rest = without(context.objects.challenge, words);
  const detail = numberOf(rest[0], context)?.toString();
  return finish({ type: "open", route: ROUTE, detail }, rest.slice(detail ? 1 : 0));
};

export const challenge: Mode = {
  name: "challenge",
  words: entryText,
  routes: [ROUTE, "#challenge"],
  verbs: { challenge: readChallenge },
  entry,
  documents: [CHALLENGE],
  openingOf: ({ players }) => (hasRecorded(players) ? { route: ROUTE } : undefined),
  findGame: (store, id) => store.find(CHALLENGE, id)?.game,
  load: () => import("./view"),
  loadPage: () => import("./page"),
};
