import { refuse } from "../../engine";
import { finish, numberOf, type Reader, without } from "../../platform/input";
import type { Store } from "../../platform/storage";
import { type Entry, type Mode, opens } from "../mode";
import { OPEN_CHART, openMission } from "./commands";
import { CAMPAIGN } from "./document";
import { MISSION_COUNT, readMissionNumber, starsIn } from "./progress";
import { entryText } from "./words/entry";

function entry(store: Store): Entry {
  const campaign = store.read(CAMPAIGN);
  const won = Array.from({ length: MISSION_COUNT }, (_, i) => starsIn(campaign, i + 1));
  const [stars, most] = [won.flat().filter(Boolean).length, won.flat().length];
  const next = won.findIndex(([isWon]) => !isWon) + 1;
  const progress = next
    ? entryText.missionAndStars(next, MISSION_COUNT, stars)
    : entryText.stars(stars, most);
  return {
    place: "title",
    note: stars > 0 ? progress : entryText.blurb(MISSION_COUNT),
    emblems: [0, most / 2, most].map((needed) => ({ star: stars >= needed })),
  };
}

const readMission: Reader = (words, context) => {
  const rest = without(context.objects.mission, words);
  const number = numberOf(rest[0], context);
  return number === undefined
    ? refuse({ reason: "worded", text: entryText.missionMissing })
    : finish(openMission(number), rest.slice(1));
};

export const campaign: Mode = {
  name: "campaign",
  words: entryText,
  routes: ["campaign", "mission"],
  optionProblem: (route, value) =>
    route === "mission" && !readMissionNumber(value)
      ? entryText.badMission(value.slice(0, 20), MISSION_COUNT)
      : undefined,
  verbs: {
    campaign: opens("campaign", OPEN_CHART),
    mission: readMission,
    next: opens("next", openMission("next")),
  },
  entry,
  documents: [CAMPAIGN],
  openingOf: ({ match: { rules } }) => rules.mission && openMission(rules.mission.number),
  load: () => import("./view"),
  loadPage: () => import("./page"),
};
