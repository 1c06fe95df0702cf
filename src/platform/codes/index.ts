export * from "./bytes";
export * from "./links";
export * from "./moveBytes";
export * from "./packing";
export * from "./rulesBytes";
export * from "./sideBytes";
