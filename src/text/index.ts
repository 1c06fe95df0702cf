export * from "./address";
export * from "./announcements";
export * from "./boards";
export * from "./help";
export * from "./names";
export * from "./parse";
export * from "./refusals";
export * from "./words";
