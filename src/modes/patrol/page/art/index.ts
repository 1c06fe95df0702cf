export * from "./Emblem";
export * from "./FlagshipFace";
export * from "./HullGauge";
export * from "./Route";
export * from "./VesselPicture";
