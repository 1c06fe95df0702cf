// The app machine's guards and actions. Each file extends the one before: lobby, profile, games, campaign, debrief, friend, ending.
export { demoCandidates, demoInput, matchInput } from "./context";
export { endingSetup as appSetup } from "./ending";
