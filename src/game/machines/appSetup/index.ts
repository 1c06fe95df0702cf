// The words in which the app machine is written. Each file extends the one before: lobby, profile, games, debrief, friend.
export { matchInput } from "./context";
export { friendSetup as appSetup } from "./friend";
