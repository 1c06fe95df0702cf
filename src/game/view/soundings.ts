import { type Chart, isHit, type Sounding } from "../../engine";

/** How many of the ship squares that a ping counted have been hit since. */
export const hitSince = ({ squares }: Sounding, shots: Chart): number =>
  shots.filter((shot) => isHit(shot) && squares.includes(shot.square)).length;
