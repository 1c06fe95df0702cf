export * from "./address";
export * from "./parse";
export * from "./readAnswer";
export * from "./readIceServers";
export * from "./readShots";
export * from "./refusal";
export * from "./vocabulary";
export { MAX_LINE_LENGTH } from "./words";
