// The app machine's guards and actions. Each file extends the one before: lobby, profile, games, campaign, debrief, friend, challenge, ending, activity.

export { activitySetup as appSetup } from "./activity";
export { activityInput, demoCandidates, demoInput, matchInput } from "./context";
