import type { Frame, Wiring } from "../../../match/scenes/frame";
import { type Drawing, ViewScene } from "../../../match/scenes/ViewScene";
import { addPicture } from "../../../platform/canvas/art/picture";
import { IDLE_RATES } from "../../../platform/canvas/FrameLoop";
import type { Quality } from "../../../platform/canvas/Quality";
import { backdropPicture } from "./backdrop";
import { fleet } from "./fleet";
import { fires, gunfire } from "./gunfire";
import { type Mood, moodOf } from "./mood";
import { type Motion, type Vista, vistaOf } from "./vista";
import { glints } from "./water";
import { fireworks, fogBanks, lightning, rain } from "./weather";

/** What moves in front of the backdrop, farthest first. */
const LAYERS: Readonly<Record<Mood, readonly ((vista: Vista) => Motion[])[]>> = {
  night: [glints, fleet, fires, gunfire],
  sunrise: [fireworks, glints, fleet],
  storm: [lightning, glints, fleet, fires, rain],
  fog: [glints, fleet, fogBanks],
};

/** The sea seen from its surface, behind the title and the endings. */
export class SeascapeScene extends ViewScene<Drawing> {
  constructor(wiring: Wiring, quality: Quality) {
    super("seascape", wiring, quality);
  }

  protected build({ view, screen }: Frame): Drawing | undefined {
    const mood = moodOf(view);
    if (!mood) return undefined;
    const vista = vistaOf(this, mood, screen);
    addPicture(this, backdropPicture(vista), 1, { x: 0, y: 0 }).setOrigin(0);
    // Fireworks are for a game that is won, and would lie behind the text of a mode's page.
    const layers = LAYERS[mood].filter((layer) => view.ending || layer !== fireworks);
    const motions = layers.flatMap((layer) => layer(vista));
    return {
      idleRate: IDLE_RATES.seascape,
      partShown: () => mood,
      tick(time) {
        for (const move of motions) move(time / 1000);
      },
    };
  }
}
