import type Phaser from "phaser";
import { type Colour, faded, PALETTE, type Point, type Rect } from "../../layout";

export type Pen = CanvasRenderingContext2D;
export type Sprite = Phaser.GameObjects.Image;

/**
 * A drawing, measured in board squares with its origin in the middle. It is baked into a texture at each
 * size it is needed, glows and colours included, so it is crisp and looks the same on Canvas and WebGL.
 */
export interface Picture {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** For one of endless variety, such as a score. Its texture is freed when no sprite shows it any more. */
  readonly isPassing?: boolean;
  /** `cell` is the pixels in a square, for the pen's settings that ignore its scale, such as blur. */
  readonly paint: (pen: Pen, cell: number) => void;
}

const PREFIX = "picture:";

/** For a canvas that is kept and never painted again. It stays off the GPU, whose reset would empty it. */
export const LASTING: CanvasRenderingContext2DSettings = { willReadFrequently: true };

/** Emitted by the texture manager when a reset of the GPU has emptied a baked picture. */
export const PICTURES_LOST = "pictureslost";

const drawings = new Map<string, HTMLImageElement>();

/** Fetches and decodes image files, so that pictures can be painted from them at once. */
export async function loadDrawings(sources: readonly string[]): Promise<void> {
  for (const src of sources) drawings.set(src, Object.assign(new Image(), { src }));
  await Promise.all(sources.map((src) => drawings.get(src)?.decode()));
}

export const drawingAt = (src: string): HTMLImageElement | undefined => drawings.get(src);

export function blankPen(width: number, height: number, settings?: CanvasRenderingContext2DSettings): Pen {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const pen = canvas.getContext("2d", settings);
  if (!pen) throw new Error("This browser can't draw on a canvas.");
  return pen;
}

/** The key of the picture's texture at this size. */
export function bake({ textures }: Phaser.Scene, picture: Picture, cell: number): string {
  const key = `${PREFIX}${picture.name}@${cell.toFixed(2)}`;
  if (!textures.exists(key)) {
    const pen = blankPen(picture.width * cell, picture.height * cell);
    pen.setTransform(cell, 0, 0, cell, pen.canvas.width / 2, pen.canvas.height / 2);
    picture.paint(pen, cell);
    pen.canvas.addEventListener("contextrestored", () => textures.emit(PICTURES_LOST));
    textures.create(key, pen.canvas)?.add("__BASE", 0, 0, 0, pen.canvas.width, pen.canvas.height);
  }
  return key;
}

/** Frees every baked texture. Nothing on screen may still be using one. */
export function forgetPictures(textures: Phaser.Textures.TextureManager): void {
  for (const key of textures.getTextureKeys()) if (key.startsWith(PREFIX)) textures.remove(key);
}

const spritesShowing = new WeakMap<Phaser.Textures.Texture, number>();

function freeWithLastSprite(image: Sprite): void {
  const { texture } = image;
  const { textures } = image.scene;
  const count = (change: number): unknown =>
    spritesShowing.set(texture, (spritesShowing.get(texture) ?? 0) + change);
  count(1);
  image.once("destroy", () => {
    count(-1);
    if (spritesShowing.get(texture) === 0) textures.remove(texture);
  });
}

/** Puts a picture's middle at a point, on whole pixels so that it stays sharp. */
export function addPicture(scene: Phaser.Scene, picture: Picture, cell: number, at: Point): Sprite {
  const image = scene.add.image(Math.round(at.x), Math.round(at.y), bake(scene, picture, cell));
  if (picture.isPassing) freeWithLastSprite(image);
  return image.setDisplayOrigin(Math.round(image.width / 2), Math.round(image.height / 2));
}

/** A plain rectangle. As an image it joins WebGL's batch, which Phaser's Graphics would interrupt. */
export function addBlock(scene: Phaser.Scene, colour: Colour, area: Rect): Phaser.GameObjects.Image {
  const block = square(`block-${colour}`, 1, (pen) => {
    pen.fillStyle = PALETTE[colour];
    pen.fillRect(-1, -1, 2, 2);
  });
  return addPicture(scene, block, 4, area).setOrigin(0).setDisplaySize(area.width, area.height);
}

export type Stops = readonly (readonly [offset: number, colour: Colour, alpha: number])[];

export function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [offset, colour, alpha] of stops) gradient.addColorStop(offset, faded(colour, alpha));
  return gradient;
}

export function circle(pen: Pen, radius: number): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
}

export function glow(pen: Pen, radius: number, stops: Stops): void {
  pen.fillStyle = withStops(pen.createRadialGradient(0, 0, 0, 0, 0, radius), stops);
  circle(pen, radius);
  pen.fill();
}

export function fill(pen: Pen, colour: Colour, alpha = 1): void {
  pen.fillStyle = faded(colour, alpha);
  pen.fill();
}

export function outline(pen: Pen, width: number, colour: Colour, alpha = 1): void {
  pen.lineWidth = width;
  pen.strokeStyle = faded(colour, alpha);
  pen.stroke();
}

export function square(name: string, side: number, paint: Picture["paint"]): Picture {
  return { name, width: side, height: side, paint };
}

/** What is drawn over what, lowest first. */
export const DEPTH = {
  sea: 0,
  bands: 1,
  ships: 2,
  smoke: 3,
  marks: 4,
  reticle: 5,
  hand: 6,
  effects: 7,
  banner: 8,
} as const;
