export * from "./analysisCache";
export * from "./debriefView";
export * from "./endingView";
export * from "./gameViewer";
export * from "./habitsCache";
export * from "./matchView";
export * from "./oddsCache";
export * from "./view";
