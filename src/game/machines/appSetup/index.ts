// The app machine's guards and actions. Each file extends the one before: lobby, profile, games, campaign, debrief, friend.
export { matchInput } from "./context";
export { friendSetup as appSetup } from "./friend";
