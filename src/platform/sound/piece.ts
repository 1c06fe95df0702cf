export type Piece = "theme" | "pulse";
