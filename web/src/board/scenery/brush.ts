import { onSide, type Side } from "../geometry/floorplan";
import { around, FACINGS, type Point, type Rect } from "../geometry/shapes";

export const TURN = 2 * Math.PI;

type Context = OffscreenCanvasRenderingContext2D;
type Paint = string | CanvasGradient;

export const angleOf = (side: Side): number => (FACINGS.indexOf(side.facing) * TURN) / 4;

/** A canvas that covers `bounds`, and is drawn on in board units. */
export class Brush {
  readonly canvas: OffscreenCanvas;
  readonly #context: Context;

  constructor(
    readonly bounds: Rect,
    /** Pixels to the unit. */
    readonly scale: number,
  ) {
    const { x, y, width, height } = bounds;
    this.canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    const context = this.canvas.getContext("2d");
    if (!context) throw new Error("This browser has no canvas to paint on");
    this.#context = context;
    context.scale(this.canvas.width / width, this.canvas.height / height);
    context.translate(-x, -y);
  }

  /** Whether a sheen or a nail would show. A thumbnail is spared painting them. */
  get fine(): boolean {
    return this.scale >= 0.6;
  }

  /** Whether even a cobble or a shadow would be lost, as in the preview of a vast town. */
  get rough(): boolean {
    return this.scale < 0.25;
  }

  with(settings: Partial<Context>, paint: () => void): void {
    this.#context.save();
    Object.assign(this.#context, settings);
    paint();
    this.#context.restore();
  }

  blending(mode: GlobalCompositeOperation, globalAlpha: number, paint: () => void): void {
    this.with({ globalCompositeOperation: mode, globalAlpha }, paint);
  }

  /** A canvas measures shadows in pixels, whatever its transform. */
  casting(height: number, shadowColor: string, paint: () => void): void {
    const blur = this.rough ? 0 : height * this.scale;
    this.with(
      { shadowColor, shadowBlur: blur, shadowOffsetX: blur / 4, shadowOffsetY: blur / 2.5 },
      paint,
    );
  }

  at({ x, y }: Point, angle: number, paint: () => void): void {
    this.with({}, () => {
      this.#context.translate(x, y);
      this.#context.rotate(angle);
      paint();
    });
  }

  /** Paints in a side's own frame: x runs along it, and y into its cell. */
  along(side: Side, paint: () => void): void {
    this.at(onSide(side, 0), angleOf(side), paint);
  }

  inside(cells: readonly Rect[], paint: () => void): void {
    this.with({}, () => {
      this.#context.beginPath();
      for (const { x, y, width, height } of cells) this.#context.rect(x, y, width, height);
      this.#context.clip();
      paint();
    });
  }

  box(x: number, y: number, width: number, height: number, paint: Paint, round = 0): void {
    this.#context.fillStyle = paint;
    this.#context.beginPath();
    this.#context.roundRect(x, y, width, height, round);
    this.#context.fill();
  }

  fill({ x, y, width, height }: Rect, paint: Paint, round = 0): void {
    this.box(x, y, width, height, paint, round);
  }

  disc(centre: Point, radius: number, paint: Paint): void {
    this.fill(around(centre, 2 * radius), paint, radius);
  }

  /** `path` is in SVG's notation. */
  line(path: string, strokeStyle: string, lineWidth: number, dashes: number[] = []): void {
    this.with({ strokeStyle, lineWidth, lineJoin: "round" }, () => {
      this.#context.setLineDash(dashes);
      this.#context.stroke(new Path2D(path));
    });
  }

  shape(path: string, fillStyle: string): void {
    this.with({ fillStyle }, () => this.#context.fill(new Path2D(path)));
  }

  /** A soft pool of a `#rrggbb` colour. */
  pool({ x, y }: Point, radius: number, color: string): void {
    const gradient = this.#context.createRadialGradient(x, y, 0, x, y, radius);
    const stops = ["ff", "c0", "64", "20", "00"].map((alpha) => color + alpha);
    this.disc({ x, y }, radius, spread(gradient, stops));
  }

  /** A gradient down the y axis. */
  ramp(top: number, bottom: number, colors: string[]): CanvasGradient {
    return spread(this.#context.createLinearGradient(0, top, 0, bottom), colors);
  }

  stretch(sheet: OffscreenCanvas, { x, y, width, height } = this.bounds): void {
    this.#context.drawImage(sheet, x, y, width, height);
  }
}

function spread(gradient: CanvasGradient, colors: string[]): CanvasGradient {
  for (const [index, color] of colors.entries()) {
    gradient.addColorStop(index / (colors.length - 1), color);
  }
  return gradient;
}

export const circle = (radius: number): string =>
  `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
