export * from "./backing";
export * from "./document";
export * from "./format";
export * from "./merging";
export * from "./moveSchemas";
export * from "./ruleSchemas";
export * from "./store";
export * from "./valueSchemas";
