import type { Floorplan } from "../geometry/floorplan";

export interface Commission {
  plan: Floorplan;
  seed: string;
  pixels: number;
}

export function paintScenery({ plan }: Commission): ImageBitmap {
  const canvas = new OffscreenCanvas(plan.bounds.width, plan.bounds.height);
  canvas.getContext("2d");
  return canvas.transferToImageBitmap();
}
