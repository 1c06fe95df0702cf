import type { Point, Size } from "../../../platform/layout";
import type { CampaignMission } from "../missions";

/** The part of the sea chart that holds the missions, in its own units. */
export const CHART: Size = { width: 880, height: 700 };

/** Where the player's ship sails from, to the first mission. */
export const HARBOUR: Point = { x: 30, y: 500 };

export const pointOf = ({ place }: CampaignMission): Point => ({
  x: place.x * CHART.width,
  y: place.y * CHART.height,
});
