import type { Pair } from "../../../engine";
import type { StorageFault } from "../../../platform/notice";
import { number, plural } from "../../../platform/words/en/grammar";
import type { Outcome, SeriesScore } from "../../model";
import type { Unranked } from "../../records/score";

const OUTCOME: Readonly<Record<Outcome, string>> = { victory: "Victory", defeat: "Defeat", draw: "Draw" };

const UNRANKED: Readonly<Record<Unranked, string>> = {
  practice: "This was practice: no score, medal or series point.",
  noBot: "Only games against a bot are scored.",
  rules: "No high score: the board, fleet or mix of rules is custom.",
  seeded: "No high score: the seed was chosen.",
  hinted: "No high score: you took a hint.",
  defeat: "A defeat sets no high score.",
};

const shots = (count: number): string => `${count} ${plural(count, "shot", "shots")}`;
const draws = (count: number): string => `${count} ${plural(count, "draw", "draws")}`;

/** The screen that follows a game. */
export const ending = {
  outcome: OUTCOME,
  fewest: "You have never needed fewer.",
  seeBoards: "See boards",
  seeResult: "Result",
  sameFleet: "Same fleet",
  score: {
    title: "Score",
    hits: "Hits and streaks",
    speed: "Shots saved",
    survivors: "Ships afloat",
    rank: (rank: number, bot: string): string => `× ${rank} ${bot}`,
    initials: "Initials",
    highScore: (place: number): string => `High score, number ${place}! Your initials:`,
    byPad: "Up and down pick a letter; (A) goes on.",
    signed: (place: number, initials: string): string => `Saved: ${initials} is number ${place}.`,
    placed: (place: number, initials: string): string => `${initials} is number ${place}.`,
    toBeat: (score: number): string => `A high score takes more than ${number(score)}.`,
    unranked: UNRANKED,
    unsaved: (cause: StorageFault): string => `Not saved: storage is ${cause}.`,
  },
  tally: { title: "The battle", shots: "Shots", hits: "Hits", afloat: "Ships afloat" },
  medals: {
    title: "Medals",
    count: (won: number, all: number): string => `Medals: ${won} of ${all}`,
    isNew: "New",
    more: (count: number): string => `${count} more in Records`,
    toTry: "Still to win",
    notWon: "Not yet won",
    noneHere: "No more medals can be won in this kind of game.",
    allWon: "You have won every medal.",
  },
  series: {
    title: "Series",
    draws,
    line: (names: Pair<string>, { wins, draws: drawn }: SeriesScore): string =>
      `Series: ${names[0]} ${wins[0]}, ${names[1]} ${wins[1]}${drawn > 0 ? `, ${draws(drawn)}` : ""}.`,
  },
  share: {
    heading: (game: string): string => `Battleship · ${game}`,
    me: "Me",
    victory: (enemy: string, count: number): string => `Victory over ${enemy} in ${shots(count)}`,
    defeat: (enemy: string, count: number): string => `Beaten by ${enemy} after ${shots(count)}`,
    draw: (enemy: string, count: number): string => `A draw with ${enemy} after ${shots(count)}`,
  },
};
